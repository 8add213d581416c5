#include "formats/common/file_finder.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "platform/files.hpp"

namespace diorama {
namespace {

namespace fs = std::filesystem;

bool is_absolute_somewhere(std::string_view name) {
  return name.starts_with('/') || name.starts_with("~/") || name.starts_with("file:") ||
         (name.size() > 2 && name.substr(1, 2) == ":/");
}

}  // namespace

FileFinder::FileFinder(const FileSource& files, const fs::path& root) : files_(files) {
  if (!root.empty()) root_ = files.canonical(root);
}

bool FileFinder::allows(const fs::path& path) const {
  if (!root_) return true;
  if (platform::is_remote(path) && !platform::is_remote(*root_)) return false;
  const fs::path real = files_.canonical(path.empty() ? "." : path);
  const fs::path inside = real.lexically_relative(*root_);
  return !root_->empty() && !real.empty() && !inside.empty() && *inside.begin() != "..";
}

const std::vector<std::string>& FileFinder::list(const fs::path& folder) {
  const auto [listing, is_new] = listings_.try_emplace(folder.string());
  if (is_new && allows(folder)) {
    listing->second = files_.list(folder);
    std::sort(listing->second.begin(), listing->second.end());
  }
  return listing->second;
}

const FileFinder::Search& FileFinder::search(std::string_view name, const fs::path& folder) {
  constexpr std::size_t longest_name = 4096;
  const auto [entry, is_new] = searches_.try_emplace({folder.string(), std::string{name}});
  Search& search = entry->second;
  if (!is_new || name.empty() || name.size() > longest_name || name.find('\0') != name.npos) return search;

  std::string slashed{name};
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  if (slashed != name && is_file(folder / name)) {
    search.found = folder / name;
  } else if (!look(folder, slashed, search)) {
    const bool moved = !old_folder_.empty() && slashed.starts_with(old_folder_);
    if (moved && look(new_folder_, slashed.substr(old_folder_.size()), search)) return search;
    search.outside_root = !allows(folder / slashed);
    if (is_absolute_somewhere(slashed)) look_nearby(folder, slashed, search);
  }
  return search;
}

void FileFinder::follow_move(std::string_view old_folder, const fs::path& new_folder) {
  old_folder_ = std::string{old_folder} + '/';
  new_folder_ = new_folder;
}

bool FileFinder::is_file(const fs::path& path) const {
  if (!allows(path)) return false;
  const FileSource::Kind kind = files_.kind(path);
  return kind == FileSource::Kind::file || kind == FileSource::Kind::special;
}

bool FileFinder::look(const fs::path& folder, const fs::path& name, Search& search) {
  // After a link, the system and an editor take ".." to mean different folders. The system's comes first.
  const fs::path exact = folder / name, tidy = platform::normal_form(exact);
  if (is_file(exact)) {
    search.found = tidy == exact || files_.canonical(tidy) == files_.canonical(exact) ? tidy : exact;
  } else if (is_file(tidy)) {
    search.found = tidy;
  } else if (const fs::path respelled = respell(folder, name); is_file(respelled)) {
    search.found = respelled;
    search.guessed = true;
  } else {
    search.tried.push_back(tidy);
  }
  return search.found.has_value();
}

/// Tries the last few parts of `name` in `folder` and in its parent, then the last alone in each folder inside it.
void FileFinder::look_nearby(const fs::path& folder, const fs::path& name, Search& search) {
  constexpr std::size_t most_parts = 3;
  search.guessed = true;
  std::vector<fs::path> endings;
  for (fs::path rest = name.relative_path(); rest.has_filename() && endings.size() < most_parts;
       rest = rest.parent_path()) {
    if (rest.filename() == ".." || rest.filename().string().ends_with(':')) break;
    endings.insert(endings.begin(), endings.empty() ? rest.filename() : rest.filename() / endings.front());
  }
  for (const fs::path& near : {folder, folder / ".."}) {
    for (const fs::path& ending : endings) {
      if (look(near, ending, search)) return;
    }
  }
  for (const std::string& inner : list(folder)) {
    if (endings.empty() || files_.kind(folder / inner) != FileSource::Kind::folder) continue;
    if (look(folder / inner, endings.back(), search)) return;
    search.tried.pop_back();
  }
}

/// `name`, with each part spelled as it is in its folder. Empty if one is not there.
fs::path FileFinder::respell(fs::path folder, const fs::path& name) {
  for (const fs::path& part : name.lexically_normal()) {
    if (files_.kind(folder / part) != FileSource::Kind::missing) {
      folder /= part;
      continue;
    }
    const auto [known, is_new] = spellings_.try_emplace(folder.string());
    if (is_new) {
      for (const std::string& entry : list(folder)) known->second.try_emplace(fold_case_and_form(entry), entry);
    }
    const auto spelling = known->second.find(fold_case_and_form(part.string()));
    if (spelling == known->second.end()) return {};
    folder /= spelling->second;
  }
  return folder;
}

}  // namespace diorama
