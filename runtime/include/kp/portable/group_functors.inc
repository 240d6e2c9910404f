// The operations of cooperative groups' reductions and scans, inside the includer's namespace.
#define KP_FUNCTOR(name, result)                                    \
  template <class T>                                                \
  struct name {                                                     \
    KP_DETAIL_ANYWHERE T operator()(T left, T right) const { return result; } \
  };
KP_FUNCTOR(plus, left + right)
KP_FUNCTOR(less, right < left ? right : left)
KP_FUNCTOR(greater, left < right ? right : left)
KP_FUNCTOR(bit_and, left & right)
KP_FUNCTOR(bit_or, left | right)
KP_FUNCTOR(bit_xor, left ^ right)
#undef KP_FUNCTOR
