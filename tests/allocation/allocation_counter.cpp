// Counts at the C allocator, which operator new, Image and every library go through.

#include "allocation_counter.hpp"

#include <atomic>
#include <cerrno>
#include <cstdlib>

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define DIORAMA_SANITIZED
#endif
#endif

namespace {

constinit std::atomic<std::size_t> blocks_taken = 0;

}  // namespace

// These names are the C library's and the sanitizers' own.
// NOLINTBEGIN
extern "C" {

#if defined(DIORAMA_SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)

// A sanitizer replaces the allocator itself, and calls this for each block.
void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*bytes*/) { ++blocks_taken; }

#else

// glibc lets a program replace its allocator's functions, and keeps the originals under these names.
void* __libc_malloc(std::size_t bytes);
void* __libc_calloc(std::size_t count, std::size_t bytes);
void* __libc_realloc(void* block, std::size_t bytes);
void* __libc_memalign(std::size_t alignment, std::size_t bytes);

static void* counted(void* block) {
  ++blocks_taken;
  return block;
}

void* malloc(std::size_t bytes) noexcept { return counted(__libc_malloc(bytes)); }
void* calloc(std::size_t count, std::size_t bytes) noexcept { return counted(__libc_calloc(count, bytes)); }
void* realloc(void* block, std::size_t bytes) noexcept { return counted(__libc_realloc(block, bytes)); }
void* memalign(std::size_t alignment, std::size_t bytes) noexcept { return counted(__libc_memalign(alignment, bytes)); }
void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept { return memalign(alignment, bytes); }
int posix_memalign(void** block, std::size_t alignment, std::size_t bytes) noexcept {
  *block = memalign(alignment, bytes);
  return *block != nullptr ? 0 : ENOMEM;
}

#endif
}
// NOLINTEND

std::size_t diorama::test::allocations() { return blocks_taken; }
