#include <stdio.h>

#include "narrow-index.h"

int main(void) { printf("host: %s\n", count_wrong_sums() ? "wrong" : "right"); }
