// MinGW's g++ 12.2 writes a std::filesystem::path out as UTF-8, but reads one in as Latin-1 (its bug 95048). A game
// converts its own strings to paths, so that cannot be mended call by call. Instead the linker sends the C++ library's
// conversion, std::codecvt<wchar_t, char>::do_in, here. cmake/Platform.cmake asks it to.

#ifdef DIORAMA_CODECVT_WRAPPER

#include <codecvt>

extern "C" std::codecvt_base::result DIORAMA_CODECVT_WRAPPER(const void* /*facet*/, std::mbstate_t& state,
                                                             const char* from, const char* from_end,
                                                             const char*& from_next, wchar_t* to, wchar_t* to_end,
                                                             wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>{}.in(state, from, from_end, from_next, to, to_end, to_next);
}

#endif
