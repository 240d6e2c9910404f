#include "../../kernport/torch_host.h"
