#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/utf8.hpp"
#include "formats/common/context.hpp"
#include "formats/common/json.hpp"
#include "formats/common/json_events.hpp"
#include "formats/common/node_census.hpp"

namespace diorama {
namespace {

/// Only bounds the parser's memory: whatever recurses on a document holds itself to `Limits::nesting`. A tree may be as
/// deep as it may be large, with data nested in its last node, at an array and an object a level.
bool could_be_read(std::uint64_t open_brackets, const Limits& limits) {
  constexpr std::uint64_t own_levels = 8;  // What a format itself wraps around its content.
  const std::uint64_t levels = std::max(open_brackets / 2, own_levels) - own_levels;
  return levels <= limits.nesting || levels - limits.nesting <= limits.nodes;
}

std::string describe(rapidjson::ParseErrorCode code, std::string_view rest) {
  using namespace rapidjson;
  if (code == kParseErrorDocumentEmpty && rest.empty()) return "there is no JSON value";
  if (rest.empty()) return "the JSON ends too soon";
  const std::string found = quote(rest.substr(0, std::min<std::size_t>(rest.find_first_of(" \t\n,:]}\"", 1), 20)));
  switch (code) {
    case kParseErrorNone:
    case kParseErrorDocumentRootNotSingular: return "expected the end of the file, not " + found;
    case kParseErrorObjectMissName: return "expected a key in double quotes, not " + found;
    case kParseErrorObjectMissColon: return "expected ':' after the key";
    case kParseErrorObjectMissCommaOrCurlyBracket: return "expected ',' or '}' before this";
    case kParseErrorArrayMissCommaOrSquareBracket: return "expected ',' or ']' before this";
    case kParseErrorStringUnicodeEscapeInvalidHex:
    case kParseErrorStringUnicodeSurrogateInvalid:
    case kParseErrorStringEscapeInvalid:
    case kParseErrorStringInvalidEncoding:
      if (rest.front() == '\\') return R"(this is not a JSON escape; write a backslash as \\)";
      return "a string must end on its line, and hold no control character";
    case kParseErrorStringMissQuotationMark: return "this string does not end";
    case kParseErrorNumberTooBig: return "this number is too large";
    case kParseErrorNumberMissFraction:
    case kParseErrorNumberMissExponent: return "expected a digit, not " + found;
    default: return "expected a JSON value, not " + found;
  }
}

}  // namespace

/// Receives the reader's events. A bracket is announced before it is taken, and every other value after.
class JsonDocument::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  Builder(JsonDocument& document, const rapidjson::MemoryStream& stream) : document_(document), stream_(stream) {}

  bool Null() { return word(std::strlen("null")); }
  bool Bool(bool value) { return word(std::strlen(value ? "true" : "false")); }
  bool RawNumber(const char* /*text*/, unsigned length, bool /*copy*/) { return word(length); }
  bool StartObject() { return open(); }
  bool StartArray() { return open(); }
  bool EndObject(unsigned /*count*/) { return close(2); }
  bool EndArray(unsigned /*count*/) { return close(1); }

  bool String(const char* characters, unsigned length, bool /*copy*/) {
    const std::string& text = document_.file_.text();
    std::size_t start = stream_.Tell() - 1;
    do {
      start = text.rfind('"', start - 1);
    } while (start > 0 && text[start - 1] == '\\');
    // The file is valid UTF-8, but RapidJSON lets an escape spell the second half of a surrogate pair by itself.
    const std::string_view string{characters, length};
    const bool has_escape = stream_.Tell() - start != length + std::strlen(R"("")");
    if (!has_escape || find_invalid_utf8(string) == std::string_view::npos) return add_string(start, string);
    document_.context_.warn({.place = document_.file_.place(start),
                             .message = "an escape in this string is no character, and is read as U+FFFD",
                             .code = Problem::Code::not_utf8});
    return add_string(start, replace_invalid_utf8(string));
  }

 private:
  struct OpenBracket {
    std::uint32_t token = 0, count = 0;
  };

  void add(std::size_t offset, std::size_t extra) {
    if (!open_.empty()) ++open_.back().count;
    document_.tokens_.push_back({static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(extra)});
  }

  bool add_string(std::size_t offset, std::string_view string) {
    const auto length = static_cast<unsigned>(string.size());
    std::string& strings = document_.strings_;
    add(offset, strings.size());
    strings.append(reinterpret_cast<const char*>(&length), sizeof length).append(string);
    return true;
  }

  bool word(std::size_t length) {
    add(stream_.Tell() - length, length);
    return true;
  }

  bool open() {
    const Limits& limits = document_.context_.limits();
    if (!could_be_read(open_.size(), limits)) {
      fail_limit(document_.file_.place(stream_.Tell()), "the depth of nesting", limits.nodes, "nodes");
    }
    add(stream_.Tell(), 0);
    open_.push_back({static_cast<std::uint32_t>(document_.tokens_.size() - 1), 0});
    return true;
  }

  bool close(std::uint32_t tokens_an_entry) {
    const OpenBracket opened = open_.back();
    open_.pop_back();
    auto& tokens = document_.tokens_;
    tokens[opened.token].extra = static_cast<std::uint32_t>(tokens.size());
    tokens.push_back({static_cast<std::uint32_t>(stream_.Tell()), opened.count / tokens_an_entry});
    return true;
  }

  JsonDocument& document_;
  const rapidjson::MemoryStream& stream_;
  std::vector<OpenBracket> open_;
};

JsonDocument::JsonDocument(File file, LoadContext& context) : file_(std::move(file), context), context_(context) {
  using namespace rapidjson;
  const std::string_view text = file_.text();
  if (text.size() >= std::size_t{1} << 31) fail(file_.place(0), "a JSON file must be smaller than 2 GiB");
  refuse_crowded_json(file_, context);

  MemoryStream stream{text.data(), text.size()};
  Builder builder{*this, stream};
  const ParseResult result = read_json_events(stream, builder);
  const std::size_t stop = result.IsError() ? result.Offset() : stream.Tell();
  if (result.IsError() || stop < text.size()) fail(file_.place(stop), describe(result.Code(), text.substr(stop)));
}

}  // namespace diorama
