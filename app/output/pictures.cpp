#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <diorama/save.hpp>
#include <future>

#include "command_error.hpp"
#include "output/frame_writer.hpp"

namespace diorama::app {
namespace {

void write_png(Result<std::string> png, const std::filesystem::path& file) {
  const std::string bytes = require(std::move(png), file);
  OutputFile output{file};
  output.write(bytes);
  output.commit();
}

class PictureWriter final : public FrameWriter {
 public:
  explicit PictureWriter(std::filesystem::path file) : file_(std::move(file)) {}

  void write(const Image& frame) override { write_png(encode_png(frame), file_); }

 private:
  std::filesystem::path file_;
};

/// Other threads only encode. The files are written here, in order.
class NumberedWriter final : public FrameWriter {
 public:
  NumberedWriter(NamePattern pattern, int frames, InputFiles inputs, int threads)
      : pattern_(std::move(pattern)), inputs_(std::move(inputs)), most_jobs_(std::clamp(threads, 1, 16)) {
    // Refuse before writing anything, as far as that can be told quickly.
    for (int number = 0; number < std::min(frames, 10'000); ++number) inputs_.protect_from(pattern_.name(number));
  }

  void write(const Image& frame) override {
    write_all_but(most_jobs_ - 1);
    const std::launch when = most_jobs_ > 1 ? std::launch::async : std::launch::deferred;
    jobs_.push_back(std::async(when, [frame] { return encode_png(frame); }));
  }

  void finish() override { write_all_but(0); }

 private:
  void write_all_but(std::size_t jobs_to_leave) {
    for (; jobs_.size() > jobs_to_leave; jobs_.pop_front()) {
      const std::filesystem::path file = pattern_.name(next_number_++);
      inputs_.protect_from(file);
      write_png(jobs_.front().get(), file);
    }
  }

  NamePattern pattern_;
  InputFiles inputs_;
  std::size_t most_jobs_;
  int next_number_ = 0;
  std::deque<std::future<Result<std::string>>> jobs_;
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

std::unique_ptr<FrameWriter> numbered_writer(NamePattern pattern, int frames, InputFiles inputs, int threads) {
  return std::make_unique<NumberedWriter>(std::move(pattern), frames, std::move(inputs), threads);
}

}  // namespace diorama::app
