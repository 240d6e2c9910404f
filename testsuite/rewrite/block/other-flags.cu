// A translation keeps its comments and its inactive #if arms, and is right when they become active.
// RUN: rm -rf %t && kernport translate %S/../../run/block/declarations.cu --root %S/../.. -o %t
// RUN: FileCheck %s < %t/run/block/declarations.cu
// RUN: cmake -S %t -B %t/build -DKP_BACKEND=serial -DCMAKE_CXX_FLAGS='-DOTHER' -DCMAKE_BUILD_TYPE=None
// RUN: cmake --build %t/build && %t/build/declarations

// CHECK: *own = a + b; // Kept with its statement.
// CHECK: // Kept above its statement.
// CHECK-NEXT: c = *own;
