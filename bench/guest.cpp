#include "guest.hpp"

#include <stdexcept>

#include "guests/protocol.hpp"
#include "process.hpp"

namespace diorama::bench {

Contender guest(const std::string& name, std::vector<std::string> command, Size frame) {
  const auto program = std::make_shared<PipedProgram>(std::move(command));
  const auto ask = [=](Request request, auto* answer, std::size_t count) {
    if (!write_to(program->input(), &request) || !read_from(program->output(), answer, count)) {
      throw std::runtime_error{name + " ended early"};
    }
  };
  const auto last_time = std::make_shared<double>();
  const auto picture = [=] {
    Image image{frame};
    ask(send_picture, image.row(0), static_cast<std::size_t>(frame.width) * frame.height);
    return image;
  };
  return {.name = name,
          .step = [=](int number) { ask(number, last_time.get(), 1); },
          .picture = picture,
          .own_time = [=] { return *last_time; }};
}

}  // namespace diorama::bench
