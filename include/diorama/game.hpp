/// @file
/// What a game needs, beside `Window::run`, to run from one source on Linux, on Windows and in a browser.

#pragma once

#include <diorama/result.hpp>
#include <filesystem>
#include <string_view>

namespace diorama {

/// Where an asset of `diorama_add_game` is, wherever the game was started from: `asset_path("art/fox.png")`.
[[nodiscard]] std::filesystem::path asset_path(const std::filesystem::path& name);

/// A folder of this player's whose files last from one run to the next, in a browser too. It is made if it is missing.
/// `game` tells it from other programs' folders. Fails for a name that some system would not allow a folder.
Result<std::filesystem::path> save_folder(std::string_view game);

/// Tells the player why the game cannot go on: on standard error, in a message box if Windows gave the game none, and
/// on the page in a browser.
void show_error(std::string_view message);

}  // namespace diorama
