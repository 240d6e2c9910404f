#include "cli/commands.h"

int main(int argc, char** argv) {
  return kernport::run_command_line({argv + 1, argv + argc}, kernport::find_resources(argv[0]));
}
