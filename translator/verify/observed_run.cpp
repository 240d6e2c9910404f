#include "verify/observed_run.h"

#include <fcntl.h>
#include <llvm/ADT/STLExtras.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <cstring>

#include "project/diagnostic.h"

namespace kernport {
namespace {

constexpr uint64_t protocol_version = 1;

// After the program's end, or a message of another version, it gives zeros.
class Reader {
 public:
  explicit Reader(int socket) : socket_(socket) {}

  std::optional<ObservedLaunch> launch() {
    if (number() != protocol_version) return std::nullopt;
    ObservedLaunch launch{text(), trace()};
    for (uint64_t count = number(); count != 0 && is_open_; --count)
      launch.buffers.push_back(
          {text(), number(), trace(), number(), number(), number() != 0, text(), text()});
    return is_open_ ? std::optional(std::move(launch)) : std::nullopt;
  }

 private:
  void receive(void* target, size_t bytes) {
    for (size_t done = 0; is_open_ && done < bytes;) {
      const ssize_t count = read(socket_, static_cast<char*>(target) + done, bytes - done);
      is_open_ = count > 0 || (count < 0 && errno == EINTR);
      done += std::max<ssize_t>(count, 0);
    }
  }
  uint64_t number() {
    uint64_t value = 0;
    receive(&value, sizeof value);
    return is_open_ ? value : 0;
  }
  std::string text() {
    std::string bytes(number(), '\0');
    receive(bytes.data(), bytes.size());
    return bytes;
  }
  CallTrace trace() {
    CallTrace addresses(number() / sizeof(uint64_t));
    receive(addresses.data(), addresses.size() * sizeof(uint64_t));
    return addresses;
  }

  int socket_;
  bool is_open_ = true;
};

// A program that has died shows as such at the next read.
void send_all(int socket, const void* source, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    const ssize_t count =
        send(socket, static_cast<const char*>(source) + done, bytes - done, MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return;
    done += std::max<ssize_t>(count, 0);
  }
}

std::vector<char*> pointers_to(Command& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

llvm::Expected<std::unique_ptr<ObservedRun>> ObservedRun::start(const fs::path& program,
                                                                const Command& arguments,
                                                                const std::string& order) {
  const auto failure = [&](int code) {
    return fail("build.failed", "cannot start '{}': {}", program.native(), std::strerror(code));
  };
  auto run = std::make_unique<ObservedRun>();
  run->output_ = memfd_create("output", MFD_CLOEXEC);
  run->errors_ = memfd_create("errors", MFD_CLOEXEC);
  int sockets[2];
  if (run->output_ < 0 || run->errors_ < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
    return failure(errno);
  run->socket_ = sockets[0];
  fcntl(sockets[0], F_SETFD, FD_CLOEXEC);

  // With one worker, blocks too come in a known order.
  Command words = arguments, environment;
  if (!order.empty())
    environment = {fmt::format("KP_VERIFY={} {}", sockets[1], order), "KP_NUM_THREADS=1"};
  for (char** entry = environ; *entry; ++entry) environment.emplace_back(*entry);

  // Each run reads a file from its start, which a pipe or a terminal cannot give.
  std::error_code ignored;
  const char* input = fs::is_regular_file("/dev/stdin", ignored) ? "/dev/stdin" : "/dev/null";
  const int input_file = open(input, O_RDONLY | O_CLOEXEC);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input_file, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, run->output_, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, run->errors_, STDERR_FILENO);
  const int code = posix_spawn(&run->process_, program.c_str(), &actions, nullptr,
                               pointers_to(words).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  close(input_file);
  close(sockets[1]);
  if (code == 0) return run;
  run->process_ = 0;
  return failure(code);
}

ObservedRun::~ObservedRun() {
  if (process_ != 0) finish(true);
  for (const int file : {socket_, output_, errors_})
    if (file >= 0) close(file);
}

void ObservedRun::resume() const {
  const auto send_number = [&](uint64_t value) { send_all(socket_, &value, sizeof value); };
  for (const ChangedBuffer& buffer : launch->buffers) {
    send_number(buffer.is_corrected);
    if (buffer.is_corrected) send_all(socket_, buffer.after.data(), buffer.after.size());
  }
  send_number(0);
}

void ObservedRun::advance(std::optional<Duration> limit) {
  if (process_ == 0) return;
  if (launch) resume();
  pollfd readable = {socket_, POLLIN, 0};
  const auto milliseconds =
      limit ? std::chrono::ceil<std::chrono::milliseconds>(*limit).count() : -1;
  const bool is_late = poll(&readable, 1, std::min<long>(milliseconds, INT_MAX)) == 0;
  launch = is_late ? std::nullopt : Reader(socket_).launch();
  if (!launch) finish(is_late);
}

void ObservedRun::finish(bool is_late) {
  if (is_late) kill(process_, SIGKILL);
  shutdown(socket_, SHUT_RDWR);
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
  }
  process_ = 0;
  has_crashed = WIFSIGNALED(status);
  ending = is_late       ? "hangs"
           : has_crashed ? fmt::format("dies of signal {}", WTERMSIG(status))
                         : fmt::format("exits with status {}", WEXITSTATUS(status));
}

std::string ObservedRun::contents(int file) {
  std::string text(std::max<off_t>(lseek(file, 0, SEEK_END), 0), '\0');
  text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
  return text;
}

}  // namespace kernport
