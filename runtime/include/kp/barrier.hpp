// Barriers of a block. Threads that have returned count as arrived.
//
//   void sync_block_threads(acc);
//   int sync_block_threads_count(acc, predicate);   how many threads passed a non-zero predicate
//   int sync_block_threads_and(acc, predicate);     whether all did
//   int sync_block_threads_or(acc, predicate);      whether any did
#pragma once

#include <kp/backend/barrier.hpp>
