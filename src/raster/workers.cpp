#include "raster/workers.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

#include "platform/machine.hpp"

namespace diorama {
namespace {

constexpr int most_threads = 256;
/// Long enough to bridge the steps of one frame, and frames drawn back to back, without a system call.
constexpr std::chrono::microseconds spin_time{200};

}  // namespace

Workers::Workers(int threads) : shares_(std::clamp(threads > 0 ? threads : platform::processors(), 1, most_threads)) {
  const auto wanted = static_cast<int>(shares_.size());
  threads_.reserve(wanted - 1);
  try {
    for (int worker = 1; worker < wanted; ++worker) {
      threads_.emplace_back([this, worker] {
        while (await_tasks()) work(worker);
      });
    }
  } catch (const std::system_error&) {
    // The system allows no more threads. Those that started draw the same frame.
  }
}

Workers::~Workers() {
  {
    const std::lock_guard lock{mutex_};
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Workers::any_unclaimed() const {
  return std::ranges::any_of(shares_, [](const Share& one) { return one.unclaimed > 0; });
}

void Workers::share(int count, const void* task, Call call) {
  task_ = task;
  call_ = call;
  unfinished_ = count;
  {
    const std::lock_guard lock{mutex_};
    const auto start_of = [&](int worker) { return static_cast<int>(std::int64_t{count} * worker / size()); };
    for (int worker = size(); worker-- > 0;) {
      shares_[worker].end = start_of(worker + 1);
      shares_[worker].unclaimed = start_of(worker + 1) - start_of(worker);
    }
  }
  wake_.notify_all();
  work(0);
  while (unfinished_ > 0) std::this_thread::yield();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Workers::work(int worker) {
  int finished = 0;
  for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
    Share& current = shares_[(worker + turn) % shares_.size()];
    for (int left = current.unclaimed; left > 0;) {
      if (!current.unclaimed.compare_exchange_weak(left, left - 1)) continue;
      try {
        call_(task_, current.end - left, worker);
      } catch (...) {
        const std::lock_guard lock{mutex_};
        failure_ = std::current_exception();
      }
      ++finished;
      left = current.unclaimed;
    }
  }
  unfinished_ -= finished;
}

bool Workers::await_tasks() {
  const auto spin_until = std::chrono::steady_clock::now() + spin_time;
  while (std::chrono::steady_clock::now() < spin_until) {
    if (any_unclaimed()) return true;
    std::this_thread::yield();
  }
  std::unique_lock lock{mutex_};
  wake_.wait(lock, [this] { return stopping_ || any_unclaimed(); });
  return !stopping_;
}

}  // namespace diorama
