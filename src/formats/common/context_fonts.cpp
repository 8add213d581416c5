#include "formats/common/context_state.hpp"
#include "formats/fonts/read_font.hpp"

namespace diorama {

Typeface LoadContext::typeface(std::string_view name, const Place& from) {
  try {
    const std::filesystem::path path = resolve(name, from);
    const auto [entry, is_new] = state_->typefaces.try_emplace(state_->files.canonical(path));
    if (is_new) entry->second = typeface(read(path, from));
    return entry->second;
  } catch (const Failure& failure) {
    if (failure.fatal) throw;
    options_.placeholders ? warn(failure.problem) : error(failure.problem);
    return {};
  }
}

Typeface LoadContext::typeface(File file) {
  std::string own_file = name_on_disk(file.path);
  const std::shared_ptr<TypefaceData> data = decode_font(std::move(file), *this);
  data->file = std::move(own_file);
  return TypefaceData::share(data);
}

}  // namespace diorama
