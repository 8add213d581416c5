#include "formats/doom/udmf_parser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/common/text.hpp"

namespace diorama::doom {
namespace {

[[noreturn]] void fail_in_text(const Lump& lump, std::size_t offset, std::string_view message) {
  const auto line = 1 + std::ranges::count(lump.bytes().substr(0, offset), '\n');
  fail(lump.file->place(std::uint64_t{lump.offset} + offset), fmt::format("TEXTMAP line {}: {}", line, message));
}

Value value_of_word(const std::string& word) {
  if (word == "true" || word == "false") return word == "true";
  if (word.starts_with("0x")) {
    std::int64_t number = 0;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data() + 2, end, number, 16).ptr == end) return number;
  }
  if (const std::optional<std::int64_t> integer = parse_integer(word)) return *integer;
  if (const std::optional<double> number = parse_number(word)) return *number;
  return word;
}

class UdmfScanner {
 public:
  explicit UdmfScanner(const Lump& lump) : lump_(lump), text_(lump.bytes()) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text_.starts_with(byte_order_mark)) at_ = byte_order_mark.size();
  }

  /// Of the next token.
  std::size_t offset() {
    skip_blanks();
    return at_;
  }
  bool at_end() { return offset() == text_.size(); }

  bool accept(char symbol) {
    if (at_end() || text_[at_] != symbol) return false;
    ++at_;
    return true;
  }

  std::string word(std::string_view wanted) {
    const std::size_t start = offset();
    while (at_ < text_.size() && !is_blank(text_[at_]) && !is_symbol(text_[at_])) ++at_;
    if (at_ == start) refuse(wanted);
    return lower_case(text_.substr(start, at_ - start));
  }

  /// `= value;`
  UdmfBlock::Field assignment() {
    if (!accept('=')) refuse(R"("=")");
    const std::size_t start = offset();
    Value value = accept('"') ? Value{rest_of_string()} : value_of_word(word("a value"));
    if (!accept(';')) refuse(R"(";")");
    return {std::move(value), start};
  }

 private:
  static bool is_blank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
  static bool is_symbol(char letter) { return std::string_view{"{}=;\"/"}.find(letter) != std::string_view::npos; }

  void skip_blanks() {
    while (at_ < text_.size()) {
      const std::string_view next = text_.substr(at_, 2);
      if (is_blank(next[0])) {
        ++at_;
      } else if (next == "//") {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (next == "/*") {
        const std::size_t end = text_.find("*/", at_ + 2);
        if (end == std::string_view::npos) fail_in_text(lump_, at_, "this comment never ends");
        at_ = end + 2;
      } else {
        return;
      }
    }
  }

  std::string rest_of_string() {
    const std::size_t start = at_;
    std::string string;
    for (; at_ < text_.size() && text_[at_] != '"'; ++at_) {
      if (text_[at_] == '\\' && at_ + 1 < text_.size()) ++at_;
      string += text_[at_];
    }
    if (!accept('"')) fail_in_text(lump_, start, "this string never ends");
    return string;
  }

  [[noreturn]] void refuse(std::string_view wanted) {
    const std::string found = at_end() ? "the end of the text" : quote(name_from(text_.substr(at_, 1)));
    fail_in_text(lump_, at_, fmt::format("expected {}, not {}", wanted, found));
  }

  const Lump& lump_;
  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

const Value* UdmfBlock::find(std::string_view key) const {
  const auto found = fields.find(key);
  return found != fields.end() ? &found->second.value : nullptr;
}

void UdmfBlock::refuse(std::string_view key, std::string_view wanted) const {
  const auto found = fields.find(key);
  if (found == fields.end()) fail_in_text(lump_, offset_, fmt::format("this {} has no {}", kind, quote(key)));
  fail_in_text(lump_, found->second.offset, fmt::format("{} must be {}", quote(key), wanted));
}

double UdmfBlock::number(std::string_view key, std::optional<double> otherwise) const {
  constexpr double largest = 1 << 28;  // So that a sum of a few is still a coordinate.
  const Value* value = find(key);
  if (value == nullptr && otherwise) return *otherwise;
  const double number = value != nullptr ? value->number(HUGE_VAL) : HUGE_VAL;
  if (std::abs(number) > largest) refuse(key, "a number from -268435456 to 268435456");
  return number;
}

int UdmfBlock::integer(std::string_view key, std::optional<int> otherwise) const {
  const Value* value = find(key);
  if (value == nullptr && otherwise) return *otherwise;
  const double number = value != nullptr ? value->number(HUGE_VAL) : HUGE_VAL;
  if (std::abs(number) > std::numeric_limits<int>::max()) refuse(key, "a whole number that fits 32 bits");
  return static_cast<int>(number);
}

std::string UdmfBlock::text(std::string_view key) const {
  const Value* value = find(key);
  if (value != nullptr && value->type() != Value::Type::string) refuse(key, "a string");
  return value != nullptr ? std::string{value->string()} : "";
}

bool UdmfBlock::flag(std::string_view key) const {
  const Value* value = find(key);
  if (value != nullptr && value->type() != Value::Type::boolean) refuse(key, "true or false");
  return value != nullptr && value->boolean();
}

void parse_udmf(const Lump& lump, LoadContext& context, const std::function<void(const UdmfBlock&)>& take) {
  const Place place = lump.place();
  UdmfScanner scanner{lump};
  while (!scanner.at_end()) {
    context.spend_nodes(1, place);
    UdmfBlock block{lump, scanner.offset()};
    const auto assign = [&](std::string key) {
      context.spend_cells(1, place);
      block.fields.insert_or_assign(std::move(key), scanner.assignment());
    };
    std::string name = scanner.word("a name");
    if (scanner.accept('{')) {
      block.kind = std::move(name);
      while (!scanner.accept('}')) assign(scanner.word(R"(a key or "}")"));
    } else {
      assign(std::move(name));
    }
    take(block);
  }
}

}  // namespace diorama::doom
