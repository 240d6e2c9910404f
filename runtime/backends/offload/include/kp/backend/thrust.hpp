#pragma once

#error "kernport: Thrust has no counterpart on this back end"
