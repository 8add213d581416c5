#include "formats/aseprite/document.hpp"
#include "formats/aseprite/format.hpp"
#include "formats/aseprite/sheet.hpp"
#include "formats/common/syntax.hpp"
#include "formats/formats.hpp"

namespace diorama {
namespace aseprite {
namespace {

Art clip_of_document(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  const Document document = read_document(file, context);
  const auto frame_at = [&](int index) {
    return Frame{Texture{flatten(document, index, context)}, document.frames[index].milliseconds / 1000.0};
  };
  const int frame_count = static_cast<int>(document.frames.size());
  const Tag chosen = choose_tag(document.tags, tag, frame_count, from, context);
  return make_clip(chosen, frames_within(chosen, frame_count), frame_at, context);
}

}  // namespace
}  // namespace aseprite

bool is_aseprite_sheet(const Json& root) { return root.has("frames") && root.has("meta"); }

void refuse_aseprite_sheet(const Json& root, LoadContext& /*context*/, Scene& /*scene*/) {
  fail(root.place(), R"(this is an Aseprite sheet, not a level; a scene file can play it as {"aseprite": FILE})",
       Problem::Code::unknown_format);
}

Art read_aseprite_clip(const File& file, std::string_view tag, const Place& from, LoadContext& context) {
  if (aseprite::is_document(file)) return aseprite::clip_of_document(file, tag, from, context);
  if (syntax_of(file) == Syntax::json) return aseprite::clip_of_sheet(file, tag, from, context);
  fail(file.place(0), "this is neither an Aseprite file nor the JSON of a sprite sheet", Problem::Code::unknown_format);
}

Result<Art> load_clip(const std::filesystem::path& file, std::string_view tag, const LoadOptions& options) {
  LoadReport report;
  LoadContext context{options, report};
  Art clip;
  const Result<> done = context.run(file, [&] {
    const File input = context.read_input(file);
    clip = read_aseprite_clip(input, tag, input.place(), context);
  });
  if (!done) return done.error();
  return clip;
}

}  // namespace diorama
