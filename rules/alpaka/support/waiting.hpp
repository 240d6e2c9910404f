// A kernel whose threads wait for each other, and which has no block form.
namespace kpa {
inline namespace KPA_NAMESPACE {

template <class TAcc, class Body>
KPA_DETAIL_FN void for_each_waiting_thread(const TAcc& acc, const Body& body) {
#if KPA_ON_GPU
  kpa::for_each_thread(acc, body);
#else
  detail::fibers.run(Block(acc), [&](const Thread& thread) { Body{body}(thread); });
#endif
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa
