#pragma once

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <new>

namespace diorama {

/// RapidJSON's own allocator returns null when memory runs out, and its reader does not look.
struct ThrowingAllocator : rapidjson::CrtAllocator {
  void* Realloc(void* block, std::size_t old_size, std::size_t size) {
    void* grown = CrtAllocator::Realloc(block, old_size, size);
    if (grown == nullptr && size > 0) throw std::bad_alloc{};
    return grown;
  }
};

/// Tells `handler` of each bracket and value, in JSON that may have comments and trailing commas.
template <class Handler>
rapidjson::ParseResult read_json_events(rapidjson::MemoryStream& stream, Handler& handler) {
  using namespace rapidjson;
  // Numbers stay text until they are asked for: RapidJSON's own conversion is not always the nearest double.
  constexpr unsigned flags =
      kParseIterativeFlag | kParseCommentsFlag | kParseTrailingCommasFlag | kParseNumbersAsStringsFlag;
  return GenericReader<UTF8<>, UTF8<>, ThrowingAllocator>{}.Parse<flags>(stream, handler);
}

}  // namespace diorama
