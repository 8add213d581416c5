#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace diorama {

/// Threads that claim numbered tasks. Each starts on the same share in every frame, whose pixels its cache still holds,
/// and then helps with the others. The caller works too, and never waits for one to wake.
class Workers {
 public:
  /// `threads` counts the caller's. 0 is one for each processor.
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  [[nodiscard]] int size() const { return static_cast<int>(threads_.size()) + 1; }

  /// Calls `task(number, worker)` for every number below `count`. `pixels` says how much work that is in all.
  template <class Task>
  void run(int count, std::int64_t pixels, const Task& task) {
    if (threads_.empty() || pixels < fewest_shared_pixels) {
      for (int number = 0; number < count; ++number) task(number, 0);
      return;
    }
    share(count, &task,
          [](const void* held, int number, int worker) { (*static_cast<const Task*>(held))(number, worker); });
  }

 private:
  using Call = void (*)(const void* task, int number, int worker);
  /// Fewer are painted in about the time that it takes to wake a thread.
  static constexpr std::int64_t fewest_shared_pixels = 100'000;

  /// The tasks up to `end` that one worker starts on.
  struct alignas(64) Share {
    std::atomic<int> unclaimed = 0;
    int end = 0;
  };

  [[nodiscard]] bool any_unclaimed() const;
  void share(int count, const void* task, Call call);
  void work(int worker);
  bool await_tasks();

  // These and a share's end are written before its count is raised, and read only by a thread that has claimed a task.
  const void* task_ = nullptr;
  Call call_ = nullptr;
  std::vector<Share> shares_;
  alignas(64) std::atomic<int> unfinished_ = 0;

  alignas(64) std::mutex mutex_;
  std::condition_variable wake_;
  std::exception_ptr failure_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace diorama
