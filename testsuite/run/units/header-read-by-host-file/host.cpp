#include "bare.h"
#include "side.h"

int sides_in_host_file() { return side() + Sides().tens() + Sides::hundreds(); }

int bare_in_host_file() {
  int counter = 0;
  return count(&counter) + plain(30) + Bits()(7);
}
