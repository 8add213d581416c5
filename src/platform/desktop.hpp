#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

// What a program with a window needs of the desktop, or of the browser that stands in for one.
namespace diorama::platform {

/// False if there is certainly none.
bool may_have_display();

/// Calls `play_frame` until it returns false. In a browser, which makes those calls itself, this never returns, and
/// the variables of its callers last for good.
void run_frames(const std::function<bool()>& play_frame);

/// False, at once, in a browser. A loop that goes on calling it there would freeze the page, so in the end it throws.
bool sleep_until(std::chrono::steady_clock::time_point time);

/// How many frames of sound to mix ahead. More are heard later; fewer leave gaps when the machine is busy.
int sound_buffer_frames();
/// Calls `open`, and keeps the system's sound library from printing errors of its own meanwhile.
void open_sound_quietly(const std::function<void()>& open);

/// To standard error, and to wherever else a player who has no terminal will see it.
void show_error(const std::string& message);

/// Where the files that came with the program are. Empty if that cannot be told.
std::filesystem::path program_folder();
/// Where programs keep this user's data, in a folder each. Empty if there is no such place.
std::filesystem::path user_data_folder();

}  // namespace diorama::platform
