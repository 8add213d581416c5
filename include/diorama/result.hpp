#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace diorama {

/// Where in a file something is. Text has a line and a column, both from 1; a binary file has a byte offset.
struct Place {
  std::string file{};
  int line = 0, column = 0;
  std::optional<std::uint64_t> offset{};
};

/// An error or a warning.
struct Problem {
  /// What a program may act on. A message is for people, and its wording may change.
  enum class Code {
    other,
    unreadable,      ///< A file is missing, or cannot be read.
    unwritable,      ///< A file cannot be written.
    unknown_format,  ///< A file is not a level, an image or a clip, whichever was wanted.
    not_built,       ///< A file needs a library that this build of Diorama leaves out.
    not_utf8,        ///< Text holds bytes that are no character.
    missing_key,
    unknown_key,
    over_limit,  ///< A load or a frame asks for more than its `Limits` allow.
  };

  Place place{};
  std::string message{};
  std::string key{};  ///< The `missing_key`, or the known key that is nearest to an `unknown_key`, if any is near.
  Code code = Code::other;
};

/// One line, "FILE:LINE:COLUMN: cause" or "FILE:OFFSET: cause", that is safe to print on a terminal.
std::string to_string(const Problem& problem);

namespace detail {
[[noreturn]] void throw_problem(const Problem& problem);
}

/// A value, or the problem that prevented it.
template <class T = void>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Problem error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const noexcept { return state_.index() == 0; }
  /// Only for a result that failed.
  [[nodiscard]] const Problem& error() const { return std::get<1>(state_); }

  /// These throw std::runtime_error, with the problem's text, if the result failed.
  T& value() & {
    check();
    return std::get<0>(state_);
  }
  [[nodiscard]] const T& value() const& {
    check();
    return std::get<0>(state_);
  }
  T value() && { return std::move(value()); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

 private:
  void check() const {
    if (!*this) detail::throw_problem(error());
  }

  std::variant<T, Problem> state_;
};

/// Success, or the problem that prevented it.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Problem error) : error_(std::move(error)) {}

  explicit operator bool() const noexcept { return !error_; }
  /// Only for a result that failed.
  [[nodiscard]] const Problem& error() const { return error_.value(); }
  /// Throws std::runtime_error, with the problem's text, if the result failed.
  void value() const {
    if (error_) detail::throw_problem(*error_);
  }

 private:
  std::optional<Problem> error_;
};

}  // namespace diorama
