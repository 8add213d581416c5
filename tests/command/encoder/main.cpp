// Stands in for ffmpeg, and does what the variable ENCODER says. It writes to the file that is its last argument.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "platform/console.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = diorama::platform::start_command(argc, argv);
#ifdef _WIN32
  _setmode(0, _O_BINARY);
#endif
  const std::string_view role = std::getenv("ENCODER");
  std::ofstream out{std::filesystem::path{arguments.back().substr(std::string_view{"file:"}.size())}, std::ios::binary};
  const auto take_frames = [&](bool keep) {
    char bytes[4096];
    while (const std::size_t count = std::fread(bytes, 1, sizeof bytes, stdin)) out.write(bytes, keep ? count : 0);
    out.flush();
  };

  if (role.starts_with("has only ")) {
    const std::string encoder = *(std::ranges::find(arguments, "-c:v") + 1);
    const bool has_it = role.ends_with(' ' + encoder);
    take_frames(false);
    out << encoder;
    if (!has_it) std::fprintf(stderr, "[fatal] Unknown encoder '%s'\n", encoder.c_str());
    return has_it ? 0 : 1;
  }
  if (role == "copies" || role == "crashes" || role == "logs an error") {
    take_frames(true);
  } else if (role == "writes nothing") {
    take_frames(false);
  } else {
    out << "partial" << std::flush;
  }
  if (role == "never ends") take_frames(false);
  if (role == "logs an error") std::fputs("[error] Error closing file\n", stderr);
  if (role == "fails") std::fputs("no such codec\n", stderr);
  if (role == "crashes") std::abort();
  return role == "fails" ? 3 : 0;
}
