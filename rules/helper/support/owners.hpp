// Streams and events that destroy themselves.
namespace kpx {
inline namespace KPX_NAMESPACE {
namespace types {

// A queue or an event that destroys itself. One made from nullptr is empty.
template <class Handle, Error (*Create)(Handle*, unsigned), Error (*Destroy)(Handle)>
class Owner {
 public:
  explicit Owner(unsigned flags = 0) { status_ = Create(&handle_, flags); }
  template <class Null, std::enable_if_t<std::is_null_pointer_v<Null>, int> = 0>
  constexpr Owner(Null) {}
  Owner(Owner&& other) noexcept { *this = std::move(other); }
  Owner& operator=(Owner&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(status_, other.status_);
    return *this;
  }
  ~Owner() { reset(); }

  operator Handle() const { return handle_; }
  Handle native() const { return handle_; }
  Error status() const { return status_; }
  Error reset() { return handle_ ? Destroy(std::exchange(handle_, nullptr)) : success; }

 private:
  Handle handle_ = nullptr;
  Error status_ = success;
};

}  // namespace types

using OwnedQueue = Owner<QueueHandle, create_queue_with_flags, destroy_queue>;
using OwnedEvent = Owner<EventHandle, create_event_with_flags, destroy_event>;

}  // namespace KPX_NAMESPACE
}  // namespace kpx
