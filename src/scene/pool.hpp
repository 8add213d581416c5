#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace diorama {

/// Values by number, for what only some nodes have. Numbers are used again once released.
template <class T>
class Pool {
 public:
  std::uint32_t add(T value) {
    if (free_.empty()) {
      values_.push_back(std::move(value));
      return static_cast<std::uint32_t>(values_.size() - 1);
    }
    const std::uint32_t number = free_.back();
    free_.pop_back();
    values_[number] = std::move(value);
    return number;
  }

  void release(std::uint32_t number) {
    values_[number] = T{};
    free_.push_back(number);
  }

  T& operator[](std::uint32_t number) { return values_[number]; }
  const T& operator[](std::uint32_t number) const { return values_[number]; }

 private:
  std::vector<T> values_;
  std::vector<std::uint32_t> free_;
};

}  // namespace diorama
