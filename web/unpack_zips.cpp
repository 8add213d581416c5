#include <fmt/core.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "command_error.hpp"
#include "output/console.hpp"
#include "output/files.hpp"
#include "visitors_files.hpp"

namespace diorama::playground {
namespace {

namespace fs = std::filesystem;

/// Windows long wrote names in a code page that the zip does not name. The format's own is that of the IBM PC.
std::string from_code_page_437(std::string_view bytes) {
  constexpr std::u16string_view upper_half =
      u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
      u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
  std::u16string text;
  for (const unsigned char byte : bytes) text += byte < 128 ? byte : upper_half[byte - 128];
  return fs::path{text}.string();
}

class Unpacker {
 public:
  Unpacker(const fs::path& zip, std::uint64_t& bytes_left)
      : name_(zip), zip_(unzOpen(zip.c_str()), unzClose), bytes_left_(bytes_left) {
    if (!zip_) fail("this is not a zip file, or it is cut short");
  }

  void unpack_into(const fs::path& folder) {
    for (int status = unzGoToFirstFile(zip_.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip_.get())) {
      unz_file_info entry{};
      std::array<char, 4096> name{};
      if (status != UNZ_OK ||
          unzGetCurrentFileInfo(zip_.get(), &entry, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK) {
        fail("the zip file's list of files is corrupt");
      }
      std::ranges::replace(name, '\\', '/');
      const bool is_text = app::printable(name.data()) == name.data();
      const fs::path path =
          fs::path{is_text ? name.data() : from_code_page_437(name.data())}.relative_path().lexically_normal();
      if (!path.has_filename()) continue;
      if (*path.begin() == "..") fail(fmt::format(R"("{}" lies outside the zip file's folder)", path.string()));
      if ((entry.flag & encrypted) != 0) fail(fmt::format(R"("{}" needs a password)", path.string()));
      if (entry.compression_method != stored && entry.compression_method != Z_DEFLATED) {
        fail(fmt::format(R"("{}" is neither stored nor deflated)", path.string()));
      }
      copy_entry(path.string(), entry.uncompressed_size, folder / path);
    }
  }

 private:
  static constexpr unsigned encrypted = 1, stored = 0;

  void copy_entry(const std::string& name, std::uint64_t size, const fs::path& file) {
    if (size > bytes_left_) fail("the zip file holds more than this page can take");
    bytes_left_ -= size;
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) fail(fmt::format(R"("{}" is corrupt)", name));
    std::error_code ignored;  // Then the file cannot be written.
    fs::create_directories(file.parent_path(), ignored);
    // A stream would add 30 KB of locales to the page.
    const std::unique_ptr<std::FILE, decltype(&std::fclose)> out{std::fopen(file.c_str(), "wb"), std::fclose};
    const auto fail_to_write = [&] { fail(fmt::format(R"("{}" cannot be unpacked under that name)", name)); };
    if (!out) fail_to_write();
    std::array<char, 1 << 16> bytes{};
    // minizip never reads past `size`, and tests the checksum only if it gets that far.
    for (int count = 0; (count = unzReadCurrentFile(zip_.get(), bytes.data(), bytes.size())) > 0; size -= count) {
      if (std::fwrite(bytes.data(), count, 1, out.get()) != 1) fail_to_write();
    }
    if (size > 0 || unzCloseCurrentFile(zip_.get()) != UNZ_OK) fail(fmt::format(R"("{}" is corrupt)", name));
    if (std::fflush(out.get()) != 0) fail_to_write();
  }

  [[noreturn]] void fail(std::string cause) const { throw app::CommandError{name_, std::move(cause)}; }

  fs::path name_;
  std::unique_ptr<void, decltype(&unzClose)> zip_;
  std::uint64_t& bytes_left_;
};

}  // namespace

Result<> unpack_zips(const fs::path& folder, std::uint64_t most_bytes) try {
  for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator{folder}, {})) {
    if (app::extension_of(file) != ".zip" || !fs::is_regular_file(file)) continue;
    Unpacker{file, most_bytes}.unpack_into(folder);
    fs::remove(file);
  }
  return {};
} catch (const app::CommandError& error) {
  return error.problem;
}

}  // namespace diorama::playground
