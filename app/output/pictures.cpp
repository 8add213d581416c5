#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <diorama/save.hpp>
#include <future>

#include "failure.hpp"
#include "output/frame_writer.hpp"

namespace diorama::app {
namespace {

class PictureWriter final : public FrameWriter {
 public:
  explicit PictureWriter(std::filesystem::path file) : file_(std::move(file)) {}

  void write(const Image& frame) override {
    PendingFile pending{file_};
    if (const Result<> saved = save_png(frame, pending.path()); !saved) throw Failure{file_, saved.error().message};
    pending.commit();
  }

 private:
  std::filesystem::path file_;
};

class NumberedWriter final : public FrameWriter {
 public:
  NumberedWriter(NamePattern pattern, int frames, Inputs inputs, int threads)
      : pattern_(std::move(pattern)), inputs_(std::move(inputs)), most_jobs_(std::clamp(threads, 1, 16)) {
    // Refuse before writing anything, as far as that can be told quickly.
    for (int number = 0; number < std::min(frames, 10'000); ++number) inputs_.protect_from(pattern_.name(number));
  }

  void write(const Image& frame) override {
    stop_if_interrupted();
    const std::filesystem::path file = pattern_.name(next_number_++);
    inputs_.protect_from(file);
    leave_jobs(most_jobs_ - 1);
    jobs_.push_back(std::async(std::launch::async, [frame, file] { return save_png(frame, file); }));
  }

  void finish() override { leave_jobs(0); }

 private:
  void leave_jobs(std::size_t count) {
    for (; jobs_.size() > count; jobs_.pop_front()) require(jobs_.front().get());
  }

  DeferredInterrupts interrupts_;  // Outlives the jobs, which are waited for as they go.
  NamePattern pattern_;
  Inputs inputs_;
  std::size_t most_jobs_;
  int next_number_ = 0;
  std::deque<std::future<Result<>>> jobs_;
};

}  // namespace

std::optional<NamePattern> NamePattern::parse(std::string_view text) {
  NamePattern pattern;
  int places = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t end = text[i] == '%' ? text.find_first_not_of("0123456789", i + 1) : i;
    if (text[i] == '%' && end < text.size() && text[end] == 'd' && end - i <= 3) {
      std::from_chars(&text[i + 1], &text[end], pattern.digits_);
      ++places;
      i = end;
    } else {
      (places == 0 ? pattern.before_ : pattern.after_) += text[i];
      if (text.substr(i, 2) == "%%") ++i;
    }
  }
  return places == 1 ? std::optional{pattern} : std::nullopt;
}

std::filesystem::path NamePattern::name(int number) const {
  return fmt::format("{}{:0{}}{}", before_, number, digits_, after_);
}

std::unique_ptr<FrameWriter> picture_writer(const std::filesystem::path& file) {
  return std::make_unique<PictureWriter>(file);
}

std::unique_ptr<FrameWriter> numbered_writer(NamePattern pattern, int frames, Inputs inputs, int threads) {
  return std::make_unique<NumberedWriter>(std::move(pattern), frames, std::move(inputs), threads);
}

}  // namespace diorama::app
