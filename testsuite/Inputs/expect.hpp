// What the test programs share.
#pragma once

#include <stdio.h>

inline int failures = 0;

#define EXPECT(...) \
  (void)((__VA_ARGS__) || (printf("FAIL line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures))

inline int verdict() {
  if (failures == 0) puts("PASS");
  return failures != 0;
}
