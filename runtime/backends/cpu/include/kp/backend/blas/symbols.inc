// Declares the Fortran routines of a name, and a variable template that chooses by element type.
// Only the symbols of the types in use are referred to.
#define KP_DETAIL_SYMBOLS(name, s, d, c, z)                             \
  void name##_s() __asm__(#s "_");                                      \
  void name##_d() __asm__(#d "_");                                      \
  void name##_c() __asm__(#c "_");                                      \
  void name##_z() __asm__(#z "_");                                      \
  template <class T>                                                    \
  inline constexpr Symbol name = std::is_same_v<T, float>    ? name##_s \
                                 : std::is_same_v<T, double> ? name##_d \
                                 : std::is_same_v<T, float2> ? name##_c \
                                                             : name##_z;
#define KP_DETAIL_ROUTINE(name) KP_DETAIL_SYMBOLS(name, s##name, d##name, c##name, z##name)
