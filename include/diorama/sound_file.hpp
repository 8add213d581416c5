/// @file
/// Reads and writes sound files.

#pragma once

#include <diorama/load.hpp>
#include <diorama/sound.hpp>

namespace diorama {

/// Reads a WAV, Ogg Vorbis or MP3 file, recognised by its content, and decodes all of it: for effects. Its samples may
/// take up to `Limits::decompressed_bytes`.
Result<Sound> load_sound(const std::filesystem::path& file, const LoadOptions& options = {});

/// Reads a WAV, Ogg Vorbis or MP3 file into memory as it is stored, and decodes it as it is played: for music.
Result<Sound> stream_sound(const std::filesystem::path& file, const LoadOptions& options = {});

/// Writes a WAV file of 16-bit samples. Fails for no sound, and for a streamed one. A failure leaves the old file
/// whole.
Result<> save_wav(const Sound& sound, const std::filesystem::path& file);

}  // namespace diorama
