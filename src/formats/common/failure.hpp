#pragma once

#include <diorama/result.hpp>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace diorama {

/// Abandons the part of a file that is being read. `LoadContext::attempt` catches it, and it never leaves the library.
struct Failure : std::exception {
  Failure(Problem cause, bool is_fatal) : problem(std::move(cause)), fatal(is_fatal) {}
  [[nodiscard]] const char* what() const noexcept override { return problem.message.c_str(); }

  Problem problem;
  bool fatal;              ///< Ends the whole load.
  bool forbidden = false;  ///< The file reached outside the root folder.
};

[[noreturn]] void fail(Problem problem);
[[noreturn]] void fail(Place place, std::string message, Problem::Code code = Problem::Code::other);
/// Ends the load: "`what` is over the limit of `limit` (Limits::`name`)".
[[noreturn]] void fail_limit(Place place, std::string_view what, std::uint64_t limit, std::string_view name);
/// For what needs `library`, which the CMake `option` left out.
[[noreturn]] void fail_not_built(Place place, std::string_view what, std::string_view library, std::string_view option);

/// What `read` gives, or none if it fails. A failure that ends the whole load still does.
template <class Read>
auto unless_broken(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Failure& failure) {
    if (failure.fatal) throw;
    return std::nullopt;
  }
}

/// Text from a file, in double quotes and cut to a length that suits a message.
std::string quote(std::string_view text);

}  // namespace diorama
