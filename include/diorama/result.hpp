/// @file
/// How failure is reported: a result holds a value, or a problem with its place and cause.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace diorama {

/// Where in a file something is. A text file has a line and a column, and a binary file a byte offset.
struct Place {
  std::string file{};                     ///< The file's path, in UTF-8; empty if the problem is in no file.
  int line = 0;                           ///< The line, from 1; 0 if there is none.
  int column = 0;                         ///< The column, from 1; 0 if there is none.
  std::optional<std::uint64_t> offset{};  ///< In a binary file: the number of bytes from its start.
};

/// An error or a warning.
struct Problem {
  /// The kind of problem, which a program may act on. Later versions may add more.
  enum class Code {
    other,           ///< Anything that has no code of its own.
    unreadable,      ///< A file is missing, or cannot be read.
    unwritable,      ///< A file cannot be written.
    unknown_format,  ///< A file is not a level, an image or a clip, whichever was wanted.
    not_built,       ///< A file needs a library that this build of Diorama leaves out.
    not_utf8,        ///< Some text holds bytes that are no character.
    missing_key,     ///< A file lacks a key that it must have, which `key` names.
    unknown_key,     ///< A file has a key that means nothing here; `key` may suggest another.
    over_limit,      ///< A load or a frame asks for more than its `Limits` allow.
  };

  Place place{};          ///< Where it was found.
  std::string message{};  ///< The cause, for people. Its wording may change.
  std::string key{};      ///< The `missing_key`, or the known key that is nearest to an `unknown_key`, if any is near.
  Code code = Code::other;  ///< The kind of problem, for programs.
};

/// One line, "FILE:LINE:COLUMN: cause" or "FILE:OFFSET: cause", that is safe to print on a terminal.
std::string to_string(const Problem& problem);

namespace detail {
[[noreturn]] void throw_problem(const Problem& problem);
}

/// A value, or the problem that prevented it. Test it as a `bool`, or call `value` and let a failure throw.
template <class T = void>
class [[nodiscard]] Result {
 public:
  /// A success that holds `value`.
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  /// A failure for that reason.
  Result(Problem error) : state_(std::in_place_index<1>, std::move(error)) {}

  /// True if it holds a value.
  explicit operator bool() const noexcept { return state_.index() == 0; }
  /// Why it failed. Call it only on a result that did.
  [[nodiscard]] const Problem& error() const { return std::get<1>(state_); }

  /// The value, to change in place. Throws `std::runtime_error`, with the problem's text, if the result failed.
  T& value() & {
    check();
    return std::get<0>(state_);
  }
  /// The value, to read. Throws `std::runtime_error`, with the problem's text, if the result failed.
  [[nodiscard]] const T& value() const& {
    check();
    return std::get<0>(state_);
  }
  /// Moves the value out. Throws `std::runtime_error`, with the problem's text, if the result failed.
  T value() && { return std::move(value()); }
  /// The value, to change in place. Throws as `value` does.
  T& operator*() & { return value(); }
  /// The value, to read. Throws as `value` does.
  const T& operator*() const& { return value(); }
  /// Moves the value out. Throws as `value` does.
  T operator*() && { return std::move(value()); }
  /// Reaches a member of the value. Throws as `value` does.
  T* operator->() { return &value(); }
  /// Reaches a member of the value, to read. Throws as `value` does.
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
  /// A success.
  Result() = default;
  /// A failure for that reason.
  Result(Problem error) : error_(std::move(error)) {}

  /// True for a success.
  explicit operator bool() const noexcept { return !error_; }
  /// Why it failed. Call it only on a result that did.
  [[nodiscard]] const Problem& error() const { return error_.value(); }
  /// Throws `std::runtime_error`, with the problem's text, if the result failed.
  void value() const {
    if (error_) detail::throw_problem(*error_);
  }

 private:
  std::optional<Problem> error_;
};

}  // namespace diorama
