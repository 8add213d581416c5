#pragma once

#include "../hud.hpp"

namespace games {

/// A box in the HUD, in which a speech is written out letter by letter. A blank line ends a page.
class Dialogue {
 public:
  explicit Dialogue(Hud& hud) {
    const Rectangle frame{{880, 150}, Hud::cream, {0.5, 0.5}}, plate{{872, 142}, Hud::ink, {0.5, 0.5}};
    box_ = *hud.scene.add({.position = {0, -200}, .layer = 2, .visible = false, .drawable = frame});
    hud.scene.add(box_, {.drawable = plate}).value();
    const Text words{.font = hud.font, .color = Hud::cream, .wrap_width = 1340};
    words_ =
        *hud.scene.add(box_, {.name = "speech", .position = {-415, -56}, .scale = {0.62, 0.62}, .drawable = words});
    const Text more{.text = "E >", .font = hud.font, .color = rgb(0xffc670), .anchor = {1, 1}};
    more_ = *hud.scene.add(box_, {.position = {424, 68}, .scale = {0.5, 0.5}, .drawable = more});
  }

  /// Shows `speech`, or nothing if that is empty. `hurry` finishes the page, or turns it. True as a page begins.
  bool update(Scene& hud, std::string_view speech, bool hurry) {
    const bool is_new = speech != speech_, written = hud.finished(words_);
    if (is_new) unsaid_ = speech_ = speech;
    const bool turns = is_new || (hurry && written);
    if (turns) turn_page(hud);
    if (hurry && !turns) write(hud, 0);
    hud.set_visible(more_, written && !unsaid_.empty());
    return turns && showing(hud);
  }

  [[nodiscard]] bool showing(const Scene& hud) const { return !hud.get<Text>(words_)->text.empty(); }

 private:
  static constexpr double seconds_a_letter = 0.02;

  void turn_page(Scene& hud) {
    const std::string page = unsaid_.substr(0, unsaid_.find("\n\n"));
    unsaid_.erase(0, page.size() + 2);
    hud.edit<Text>(words_)->text = page;
    hud.set_visible(box_, !page.empty());
    write(hud, seconds_a_letter);
  }

  void write(Scene& hud, double seconds_each) const {
    const double letters = hud.get<Text>(words_)->measure().characters;
    hud.play(words_, {{Track{Channel::visible_characters, {{0, 0}, {letters * seconds_each, letters}}}}});
  }

  NodeId box_, words_, more_;
  std::string speech_, unsaid_;
};

}  // namespace games
