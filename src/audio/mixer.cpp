#include <algorithm>
#include <atomic>
#include <cmath>
#include <diorama/mixer.hpp>
#include <mutex>

#include "audio/live_voice.hpp"

namespace diorama {
namespace {

constexpr int most_voices = 256;

/// Shared by all mixers, so that one's voice means nothing to another.
std::atomic<std::uint64_t> last_voice_id = 0;

/// Turns a sum that is too loud down at once, and slowly back up. Cutting off each peak would crackle.
class Limiter {
 public:
  explicit Limiter(int rate) : recovery_(2.0F / static_cast<float>(rate)) {}

  StereoFrame limit(StereoFrame frame) {
    excess_ = std::max({1.0F, excess_ - excess_ * recovery_, std::abs(frame.left), std::abs(frame.right)});
    return {frame.left / excess_, frame.right / excess_};
  }

 private:
  float recovery_, excess_ = 1;
};

}  // namespace

struct Mixer::State {
  /// One whose id is 0 has made room for another, and is fading out.
  struct Slot {
    std::uint64_t id = 0;
    std::optional<LiveVoice> voice{};

    [[nodiscard]] bool playing() const { return id != 0 && voice && !voice->ended(); }
  };
  struct BusState {
    Ramp volume;
    bool paused = false, heard = false;
  };

  explicit State(int samples_a_second) : rate(std::clamp(samples_a_second, lowest_rate, highest_rate)) {}

  BusState& bus(Bus which) { return buses[which == Bus::music ? 1 : 0]; }
  void aim(LiveVoice& voice) { voice.aim(listener, bus(voice.bus()).paused); }

  /// Calls `use` with the voice, if it is playing, under the lock.
  template <class Use>
  void with(Voice voice, const Use& use) {
    const std::lock_guard lock{mutex};
    for (Slot& slot : slots) {
      if (slot.id != voice.id || !slot.playing()) continue;
      use(*slot.voice);
      aim(*slot.voice);
    }
  }

  void aim_all() {
    for (Slot& slot : slots) {
      if (slot.playing()) aim(*slot.voice);
    }
  }

  [[nodiscard]] int count() const {
    return static_cast<int>(std::count_if(slots.begin(), slots.end(), [](const Slot& slot) { return slot.playing(); }));
  }

  void make_room() {
    Slot* least = nullptr;
    const auto worth = [](const Slot& slot) { return std::pair{slot.voice->importance(), slot.id}; };
    for (Slot& slot : slots) {
      if (slot.playing() && (least == nullptr || worth(slot) < worth(*least))) least = &slot;
    }
    if (least == nullptr) return;
    least->voice->stop(0);
    least->id = 0;
  }

  Slot& free_slot() {
    const auto found =
        std::find_if(slots.begin(), slots.end(), [](const Slot& slot) { return !slot.voice || slot.voice->ended(); });
    return found != slots.end() ? *found : slots.emplace_back();
  }

  void add_bus(Bus which, std::span<StereoFrame> sum) {
    std::array<StereoFrame, mixing_block> voices{};
    BusState& state = bus(which);
    state.heard = false;
    for (Slot& slot : slots) {
      if (!slot.voice || &bus(slot.voice->bus()) != &state) continue;
      if (!slot.voice->ended()) slot.voice->add_to(std::span{voices}.first(sum.size()));
      if (slot.voice->ended()) slot.voice.reset();
      state.heard = true;
    }
    for (std::size_t i = 0; i < sum.size(); ++i) {
      const float gain = state.volume.next();
      sum[i].left += voices[i].left * gain;
      sum[i].right += voices[i].right * gain;
    }
  }

  const int rate;
  std::mutex mutex;
  std::vector<Slot> slots;
  std::array<BusState, 2> buses;
  Camera listener;
  Limiter limiter{rate};
  double unskipped = 0;  ///< The part of a frame that `skip` owes.
};

Mixer::Mixer() : Mixer(48'000) {}
Mixer::Mixer(int rate) : state_(std::make_shared<State>(rate)) {}

Voice Mixer::play(const Sound& sound, const PlayOptions& options) {
  if (!sound) return {};
  LiveVoice voice{sound, options, rate()};  // Opening a stream must not hold up the device.
  const Voice handle{++last_voice_id};
  const std::lock_guard lock{state_->mutex};
  if (state_->count() >= most_voices) state_->make_room();
  state_->aim(voice);
  State::Slot& slot = state_->free_slot();
  slot.id = handle.id;
  slot.voice.emplace(std::move(voice));
  return handle;
}

void Mixer::stop(Voice voice, double fade) {
  state_->with(voice, [&](LiveVoice& live) { live.stop(fade); });
}

void Mixer::stop(Bus bus, double fade) {
  const std::lock_guard lock{state_->mutex};
  for (State::Slot& slot : state_->slots) {
    if (slot.playing() && slot.voice->bus() == bus) slot.voice->stop(fade);
  }
}

bool Mixer::playing(Voice voice) const {
  bool found = false;
  state_->with(voice, [&](const LiveVoice& /*live*/) { found = true; });
  return found;
}

int Mixer::voices() const {
  const std::lock_guard lock{state_->mutex};
  return state_->count();
}

double Mixer::time(Voice voice) const {
  double seconds = 0;
  state_->with(voice, [&](const LiveVoice& live) { seconds = live.time(); });
  return seconds;
}

void Mixer::set_volume(Voice voice, double volume, double fade) {
  state_->with(voice, [&](LiveVoice& live) { live.set_volume(volume, fade); });
}

void Mixer::set_volume(Bus bus, double volume, double fade) {
  const std::lock_guard lock{state_->mutex};
  State::BusState& state = state_->bus(bus);
  state.volume.move_to(within(volume, 0, loudest, 1), frames_to_change(fade, rate(), state.heard));
}

double Mixer::volume(Bus bus) const {
  const std::lock_guard lock{state_->mutex};
  return state_->bus(bus).volume.target();
}

void Mixer::set_paused(Voice voice, bool paused) {
  state_->with(voice, [&](LiveVoice& live) { live.set_paused(paused); });
}

void Mixer::set_paused(Bus bus, bool paused) {
  const std::lock_guard lock{state_->mutex};
  state_->bus(bus).paused = paused;
  state_->aim_all();
}

void Mixer::set_pan(Voice voice, double pan) {
  state_->with(voice, [&](LiveVoice& live) { live.set_pan(pan); });
}

void Mixer::set_pitch(Voice voice, double pitch) {
  state_->with(voice, [&](LiveVoice& live) { live.set_pitch(pitch); });
}

void Mixer::set_position(Voice voice, Vec2 position) {
  state_->with(voice, [&](LiveVoice& live) { live.set_position(position); });
}

void Mixer::set_listener(const Camera& camera) {
  const std::lock_guard lock{state_->mutex};
  state_->listener = camera;
  state_->aim_all();
}

int Mixer::rate() const { return state_->rate; }

void Mixer::mix(std::span<float> samples) {
  // Held throughout, so that sounds that a game starts together seldom fall in different buffers.
  const std::lock_guard lock{state_->mutex};
  while (samples.size() >= 2) {
    std::array<StereoFrame, mixing_block> block{};
    const std::span sum = std::span{block}.first(std::min(mixing_block, samples.size() / 2));
    for (const Bus bus : {Bus::effects, Bus::music}) state_->add_bus(bus, sum);
    for (std::size_t i = 0; i < sum.size(); ++i) {
      const StereoFrame frame = state_->limiter.limit(sum[i]);
      samples[2 * i] = frame.left;
      samples[2 * i + 1] = frame.right;
    }
    samples = samples.subspan(2 * sum.size());
  }
  std::fill(samples.begin(), samples.end(), 0.0F);
}

void Mixer::skip(double seconds) {
  constexpr double longest = 3600;
  std::int64_t frames = 0;
  {
    const std::lock_guard lock{state_->mutex};
    state_->unskipped += within(seconds, 0, longest, 0) * rate();
    frames = std::llround(state_->unskipped);
    state_->unskipped -= static_cast<double>(frames);
  }
  std::array<float, 2 * mixing_block> unheard{};
  for (; frames > 0; frames -= std::int64_t{mixing_block}) {
    mix(std::span{unheard}.first(2 * static_cast<std::size_t>(std::min<std::int64_t>(frames, mixing_block))));
  }
}

}  // namespace diorama
