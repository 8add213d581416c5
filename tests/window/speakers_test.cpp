#include <gmock/gmock.h>

#include <cstring>

#include "support/process.hpp"

namespace diorama::test {
namespace {

Outcome play_with(std::vector<std::string> environment, const Folder& folder = {}) {
  environment.insert(environment.end(), {"SDL_VIDEODRIVER=dummy", "SDL_RENDER_DRIVER=software"});
  return Process{{{DIORAMA_ECHO_FILE, "sound"}, folder.path(), environment}}.wait();
}

TEST(Speakers, TheDeviceGetsEverySampleOfOneMixerAndThenAnother) {
  const Folder folder;
  const Outcome outcome = play_with({"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard.raw"}, folder);
  EXPECT_EQ(outcome.output, "11");

  const std::string bytes = read_file(folder / "heard.raw");
  std::vector<float> samples(bytes.size() / sizeof(float));
  std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
  int counts[2] = {};
  for (std::size_t i = 0; i < samples.size(); ++i) counts[i % 2] += samples[i] == 0.25F ? 1 : 0;
  EXPECT_THAT(counts, testing::ElementsAre(4800, 4800));
}

TEST(Speakers, WithNoDeviceThereIsOneWarningAndVoicesStillEnd) {
  const Outcome outcome = play_with({"SDL_AUDIODRIVER=none"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, "00");
  EXPECT_THAT(outcome.errors, testing::StartsWith("warning: there will be no sound: "));
  EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1) << outcome.errors;
}

TEST(Speakers, AlsaAddsNothingToThatWarning) {
  const Outcome outcome = play_with({"SDL_AUDIODRIVER=alsa", "AUDIODEV=no such device"});
  EXPECT_EQ(outcome.output, "00");
  EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1) << outcome.errors;
}

}  // namespace
}  // namespace diorama::test
