#pragma once

#include "support/process.hpp"

namespace diorama::test {

/// Compiles a locale named "comma", whose numbers read 1.234,5, into a folder for LOCPATH. False without localedef.
inline bool make_comma_locale(const Folder& folder) {
  folder.write("characters", "<code_set_name> ASCII\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
  folder.write("numbers", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
  Process{
      {.arguments = {"localedef", "-c", "-f", "./characters", "-i", "./numbers", "./comma"}, .folder = folder.path()}}
      .wait();
  return std::filesystem::exists(folder / "comma/LC_NUMERIC");
}

}  // namespace diorama::test
