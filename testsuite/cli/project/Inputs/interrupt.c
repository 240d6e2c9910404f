// Preloaded, this breaks the write that holds a given text when it is half done: with a kill for
// the text in KILL_ON, and with a full disk for FULL_ON. KILL_AT_RENAME counts renames instead.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int holds(const char* variable, const void* bytes, size_t size) {
  const char* text = getenv(variable);
  return text && memmem(bytes, size, text, strlen(text));
}

ssize_t write(int file, const void* bytes, size_t size) {
  const int kills = holds("KILL_ON", bytes, size);
  if (!kills && !holds("FULL_ON", bytes, size)) return syscall(SYS_write, file, bytes, size);
  syscall(SYS_write, file, bytes, size / 2);
  if (kills) raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}

int rename(const char* from, const char* to) {
  static int count;
  const char* limit = getenv("KILL_AT_RENAME");
  if (limit && ++count == strtol(limit, NULL, 10)) raise(SIGKILL);
  return (int)syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}
