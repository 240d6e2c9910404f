#include "cli/commands.h"
#include "project/build_step.h"

int main(int argc, char** argv) {
  if (kernport::is_build_step() && argc > 2)
    return kernport::take_build_step({argv + 1, argv + argc});
  return kernport::run_command_line({argv + 1, argv + argc}, kernport::find_resources(argv[0]));
}
