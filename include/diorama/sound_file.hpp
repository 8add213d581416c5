#pragma once

#include <diorama/load.hpp>
#include <diorama/sound.hpp>

namespace diorama {

/// Reads a WAV, Ogg Vorbis or MP3 file, recognised by its content, and decodes all of it: for effects. Its samples may
/// take up to `Limits::decompressed_bytes`.
Result<Sound> load_sound(const std::filesystem::path& file, const LoadOptions& options = {});

/// The same, but keeps the file's bytes, and decodes them as they are played: for music.
Result<Sound> stream_sound(const std::filesystem::path& file, const LoadOptions& options = {});

/// Writes 16-bit samples, through a `PendingFile`. Fails for no sound, and for a streamed one.
Result<> save_wav(const Sound& sound, const std::filesystem::path& file);

}  // namespace diorama
