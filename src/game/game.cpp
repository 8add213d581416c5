#include <fmt/core.h>

#include <diorama/game.hpp>

#include "core/utf8.hpp"
#include "platform/desktop.hpp"

namespace diorama {
namespace {

/// The rules of Windows, which hold everywhere so that a game meets them before it ships.
bool can_name_a_folder(std::string_view name) {
  return !name.empty() && !name.ends_with('.') && !name.ends_with(' ') &&
         name.find_first_of(R"(/\:*?"<>|)") == std::string_view::npos && printable(name) == name;
}

}  // namespace

std::filesystem::path asset_path(const std::filesystem::path& name) { return platform::program_folder() / name; }

Result<std::filesystem::path> save_folder(std::string_view game) {
  if (!can_name_a_folder(game)) return Problem{.message = fmt::format(R"("{}" cannot name a folder of saves)", game)};
  const std::filesystem::path parent = platform::user_data_folder();
  if (parent.empty()) {
    return Problem{.message = "this user has no home folder to keep saves in", .code = Problem::Code::unwritable};
  }
  std::filesystem::path folder = parent / game;
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return folder;
  return Problem{.place = {folder.string()},
                 .message = "cannot make the folder: " + error.message(),
                 .code = Problem::Code::unwritable};
}

void show_error(std::string_view message) { platform::show_error(printable(message)); }

}  // namespace diorama
