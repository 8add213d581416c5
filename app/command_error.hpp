#pragma once

#include <diorama/result.hpp>
#include <exception>
#include <filesystem>
#include <system_error>

namespace diorama::app {

/// Bad input or failed output, which ends the command with one line and status 1.
struct CommandError : std::exception {
  explicit CommandError(Problem cause) : problem(std::move(cause)) {}
  CommandError(const std::filesystem::path& file, std::string message) : problem{{file.string()}, std::move(message)} {}

  [[nodiscard]] const char* what() const noexcept override { return problem.message.c_str(); }

  Problem problem;
};

inline CommandError write_failure(const std::filesystem::path& file, std::error_code cause) {
  return {file, "cannot write: " + cause.message()};
}

/// The result's value. Throws its problem, and blames `file` if that names none.
template <class T>
T require(Result<T> result, const std::filesystem::path& file = {}) {
  if (result) return std::move(result).value();
  Problem error = result.error();
  if (error.place.file.empty()) error.place = {file.string()};
  throw CommandError{std::move(error)};
}

}  // namespace diorama::app
