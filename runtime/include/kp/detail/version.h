// Stand-ins for the toolkit's include guards and version macros.
#pragma once

#define KP_HOST_API
#define KP_RUNTIME_VERSION 12080
