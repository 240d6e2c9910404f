// The programs in run/block test block form only if their kernels take it.
// DEFINE: %{programs} = %S/../../run/block
// DEFINE: %{all-in-block-form} = FileCheck %s --implicit-check-not=': thread form'
// RUN: kernport report %{programs}/hazards.cu | %{all-in-block-form}
// RUN: kernport report %{programs}/control-flow.cu | %{all-in-block-form}
// RUN: kernport report %{programs}/divided-warps.cu | %{all-in-block-form}
// RUN: kernport report %{programs}/warps.cu | %{all-in-block-form}
// RUN: kernport report %{programs}/declarations.cu | %{all-in-block-form}
// RUN: kernport report %{programs}/restated.cu | %{all-in-block-form}
// RUN: kernport report %{programs}/refusals.cu \
// RUN:   | FileCheck %{programs}/refusals.cu --implicit-check-not=' form: '
// CHECK: : block form:
