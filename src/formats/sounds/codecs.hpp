#pragma once

#include <string_view>

#include "audio/sound_data.hpp"
#include "formats/common/file.hpp"

// Each of these checks a file whose sound begins at `start`, and gives a stream of it, or calls `fail`.
namespace diorama {

using SharedFile = std::shared_ptr<const File>;

detail::SoundData open_wav(const SharedFile& file, std::size_t start);
detail::SoundData open_vorbis(const SharedFile& file, std::size_t start);
/// It has no signature, so this gives none unless frames follow one another near the start.
std::optional<detail::SoundData> open_mp3(const SharedFile& file, std::size_t start);

/// The size of the ID3v2 tag that `bytes` start with, or 0.
std::size_t id3_size(std::string_view bytes);

}  // namespace diorama
