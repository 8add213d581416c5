#include "command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "commands/commands.hpp"
#include "flag_values.hpp"
#include "output/console.hpp"

namespace diorama::app {
namespace {

constexpr int most_threads = 1024, largest_scale = 256;

/// Adds flags to a command, under one heading of its help.
class FlagGroup {
 public:
  FlagGroup(CLI::App& command, const char* heading) : command_(command), heading_(heading) {}

  /// Calls `use` with the value, each time that the flag is given.
  template <class T, class Use>
  CLI::Option* each(const std::string& name, const FlagSyntax<T>& syntax, Use use, const std::string& help) const {
    return add(name, syntax.placeholder, syntax.expected, help, [read = syntax.read, use](const std::string& text) {
      const std::optional<T> value = read(text);
      if (value) use(*value);
      return value.has_value();
    });
  }

  /// The last one given counts.
  template <class T, class Target>
  CLI::Option* value(const std::string& name, const FlagSyntax<T>& syntax, Target& target,
                     const std::string& help) const {
    const auto store = [&target](const T& value) { target = value; };
    return each(name, syntax, store, help);
  }

  template <class Target>
  void toggle(const std::string& name, Target& target, const std::string& help) const {
    const auto store = [&target](std::int64_t count) { target = count > 0; };
    const auto check = [name](const std::string& text) {
      for (const char* word : {"true", "false", "yes", "no", "on", "off", "1", "0"}) {
        if (text == word) return;
      }
      throw UsageError{fmt::format(R"({} must be true or false, not "{}")", name, text)};
    };
    command_.add_flag_function(name, store, help)->each(check)->group(heading_);
  }

 private:
  CLI::Option* add(const std::string& name, const std::string& placeholder, const std::string& expected,
                   const std::string& help, const std::function<bool(const std::string&)>& accept) const {
    const auto accept_all = [=](const CLI::results_t& texts) {
      for (const std::string& text : texts) {
        if (accept(text)) continue;
        throw UsageError{fmt::format(R"({} must be {}, not "{}")", name.substr(name.rfind("--")), expected, text)};
      }
      return true;
    };
    return command_.add_option(name, accept_all, help)->type_name(placeholder)->take_all()->group(heading_);
  }

  CLI::App& command_;
  const char* heading_;
};

void add_level_flags(CLI::App& command, Request& request) {
  const FlagGroup flags{command, "Level"};
  LoadOptions& load = request.load;
  flags.value("--level", syntax::text("NAME|INDEX"), load.level, "Which of the file's levels, from 0");
  flags.value("--view", syntax::choice<View>({{"side", View::side}, {"first-person", View::first_person}}), load.view,
              "Which camera; first-person raises a flat map into walls");
  flags.each(
      "--role", syntax::assignment("NAME=ROLE"), [&load](const auto& role) { load.roles[role.first] = role.second; },
      "What a layer becomes in first person, such as walls; repeatable");
  flags.value("--skill",
              syntax::choice<Skill>({{"easy", Skill::easy}, {"medium", Skill::medium}, {"hard", Skill::hard}}),
              load.skill, "Which of a Wolfenstein 3D or DOOM level's things appear (hard)");
  flags.each(
      "--base", syntax::text("FILE"), [&load](const std::string& file) { load.bases.emplace_back(file); },
      "A WAD for a DOOM PWAD to lie over; repeatable, the lowest first");
  flags.each(
      "--hide", syntax::text("NAME"), [&request](const std::string& name) { request.hidden.push_back(name); },
      "Hide the nodes or layers of this name; repeatable");
  flags.value("--time", syntax::number("SECONDS"), request.time, "The moment of the animation (0)");
  flags.value("--background", syntax::color(), request.background, "In place of the file's, as #rrggbb or #rrggbbaa");
  flags.toggle("--placeholders", load.placeholders, "Draw a missing image as a chequerboard, with a warning");
}

void add_camera_flags(CLI::App& command, CameraFlags& camera) {
  const FlagGroup both{command, "Either camera"};
  both.value("--at", syntax::point(), camera.at, "Where it is");
  both.value("--angle", syntax::number("DEGREES"), camera.angle, "How it is turned, clockwise from +x");
  both.value("--resolution", syntax::size(), camera.resolution, "Draw at this size, then enlarge by a whole factor");
  both.toggle("--fit", camera.fit, "Enlarge the resolution as far as the frame allows");

  const FlagGroup side{command, "Side camera"};
  side.value("--zoom", syntax::positive("FACTOR"), camera.zoom, "Scale every plane alike");
  side.value("--dolly", syntax::number("DEPTH"), camera.dolly, "Walk into the scene");
  side.toggle("--snap", camera.snap, "Round to whole pixels, so that pixel art does not shimmer");

  const FlagGroup first_person{command, "First-person camera"};
  const auto field_of_view = syntax::number("DEGREES", "above 0 and below 180", 0, 180);
  CLI::Option* fov = first_person.value("--fov", field_of_view, camera.fov, "The horizontal field of view");
  first_person.value("--vertical-fov", field_of_view, camera.vertical_fov, "The vertical one")->excludes(fov);
  first_person.value("--feet", syntax::number("HEIGHT"), camera.feet, "Where it stands (on the lowest floor)");
  first_person.value("--eye", syntax::number("HEIGHT"), camera.eye, "Above its feet");
  first_person.value("--pitch", syntax::number("DEGREES", "above -90 and below 90", -90, 90), camera.pitch,
                     "Positive looks up");
  first_person.value("--pixel-aspect", syntax::positive("RATIO"), camera.pixel_aspect,
                     "How many times as tall everything looks");
  first_person.toggle("--fisheye", camera.fisheye, "Leave out the fisheye correction");
  first_person.value("--marcher", syntax::choice<Marcher>({{"dda", Marcher::dda}, {"unit-step", Marcher::unit_step}}),
                     camera.marcher, "How rays cross the grid; unit-step can miss corners");
}

void add_drawing_flags(CLI::App& command, Request& request) {
  const FlagGroup flags{command, "Drawing"};
  flags.value("--size", syntax::size(), request.size, "Of the frame (1280x720)");
  flags.value("--filter", syntax::choice<Filter>({{"nearest", Filter::nearest}, {"linear", Filter::linear}}),
              request.filter, "How images are sampled (nearest)");
  flags.value("--threads", syntax::count(0, most_threads), request.renderer.threads,
              "How many draw; 0 is one for each processor (0)");
  const auto instruction_sets = syntax::choice<Simd>({{"best", Simd::best},
                                                      {"avx512", Simd::avx512},
                                                      {"avx2", Simd::avx2},
                                                      {"sse4", Simd::sse4},
                                                      {"none", Simd::none}});
  flags.value("--simd", instruction_sets, request.renderer.simd,
              "The widest instruction set that may draw; the pixels are the same (best)");
}

void add_limit_flags(CLI::App& command, LoadOptions& load) {
  const FlagGroup flags{command, "Untrusted files"};
  flags.value("--root", syntax::text("FOLDER"), load.root, "Read nothing outside this folder");
  const auto limit = [&](const char* name, std::uint64_t& value, const char* what) {
    flags.value(name, syntax::count<std::uint64_t>(1), value, fmt::format("{} ({})", what, value));
  };
  Limits& limits = load.limits;
  limit("--max-file-bytes", limits.file_bytes, "In one file");
  limit("--max-image-pixels", limits.image_pixels, "In one image");
  limit("--max-total-pixels", limits.total_pixels, "In all images");
  limit("--max-decompressed-bytes", limits.decompressed_bytes, "In one compressed block");
  limit("--max-cells", limits.cells, "In all tile layers and grids");
  limit("--max-nodes", limits.nodes, "In the tree");
  limit("--max-nesting", limits.nesting, "Of properties, groups and placed files");
  flags.value("--max-generated-bytes", syntax::count<std::uint64_t>(1), limits.generated_bytes,
              fmt::format("In text and copies of placed files ({} to draw them)", most_generated_bytes_to_draw));
  limit("--max-frame-pixels", limits.frame_pixels, "In one frame");
  limit("--max-overdraw", limits.overdraw, "The work of one frame, in layers over all of it");
}

void add_loop_flags(CLI::App& command, Request& request) {
  const FlagGroup flags{command, "Layers, loops and videos"};
  flags.toggle("--loop", request.loop, "Scroll, or turn round, so that the end leads back to the start");
  flags.value("--seconds", syntax::positive("LENGTH"), request.seconds, "Of the loop or the video");
  flags.value("--frames", syntax::count(1, most_frames), request.frames, "Its length in frames instead");
  flags.value("--fps", syntax::positive("RATE"), request.fps, "Frames a second (30, or 25 for a GIF that loops)");
  flags.value("--depths", syntax::depths(), request.depths, "One for each picture; at 2 it moves half as fast");
  flags.value("--scale", syntax::count(1, largest_scale), request.scale, "Enlarge each pixel so many times");
}

void add_render_flags(const FlagGroup& flags, Request& request) {
  flags.value("-o,--output", syntax::text("OUT"), request.output,
              "NAME.png, f%04d.png, NAME.gif, .mp4 or .webm, or - for raw RGBA");
  flags.value("--depth-buffer", syntax::text("OUT.npy"), request.depth_buffer, "Each pixel's distance, for NumPy");
  flags.value("--id-buffer", syntax::text("OUT.npy"), request.id_buffer,
              "Each pixel's node, as info --json numbers them");
  flags.toggle("--whole", request.whole, "The whole map at 1:1 with parallax off, as its editor exports it");
  flags.toggle("--plan", request.plan, "The whole of a first-person level, as rooms, doors, secrets and the start");
  flags.value("--to", syntax::point(), request.to, "Move the camera in a line that ends here")->needs("--frames");
}

void add_commands(CLI::App& program, Invocation& invocation) {
  Request& request = invocation.request;
  const auto add = [&](const char* name, Status (*run)(const Request&), const char* help) {
    CLI::App& command = *program.add_subcommand(name, help)->group("Commands")->footer("");
    command.callback([&invocation, &command, run] {
      invocation.command = run;
      const bool draws = run == play || run == render || run == bench;
      if (draws && command.count("--max-generated-bytes") == 0) {
        invocation.request.load.limits.generated_bytes = most_generated_bytes_to_draw;
      }
    });
    const FlagGroup own{command, "Options"};
    const auto set_files = [&request](const CLI::results_t& names) {
      if (std::count(names.begin(), names.end(), "") > 0) throw UsageError{"FILE must not be empty"};
      request.files.assign(names.begin(), names.end());
      request.file = names.front();
      return true;
    };
    const bool takes_layers = run == play || run == render || run == convert;
    const char* what = takes_layers ? "A level in any supported format, pictures from far to near, or a folder of them"
                                    : "A level in any supported format";
    CLI::Option* file = command.add_option("FILE", set_files, what)->required();
    if (run == check || takes_layers) file->expected(1, -1)->allow_extra_args();
    if (takes_layers) add_loop_flags(command, request);
    return own;
  };

  const FlagGroup play_flags = add("play", play, "Open a level in a window, and reload it when it is saved");
  play_flags.toggle("--fullscreen", request.fullscreen, "Fill the display");
  play_flags.value("--record", syntax::text("WALK.json"), request.record, "Save the walk, for render to replay");
  add_render_flags(add("render", render, "Write a picture, numbered pictures or a video"), request);
  add("info", info, "List a file's levels, tree and warnings").toggle("--json", request.json, "As JSON");
  add("check", check, "Load every level of each file, and report every problem")
      .toggle("--json", request.json, "As JSON");
  add("convert", convert, "Write any supported file as a scene file that draws the same")
      .value("-o,--output", syntax::text("OUT.json"), request.output, "The scene file")
      ->required();
  const FlagGroup bench_flags = add("bench", bench, "Time whole frames while the camera moves");
  bench_flags.value("--frames", syntax::count(1, most_frames), request.frames, "How many to time (200)");
  bench_flags.toggle("--json", request.json, "As JSON");

  for (CLI::App* command : program.get_subcommands({})) {
    add_level_flags(*command, request);
    add_camera_flags(*command, request.camera);
    add_drawing_flags(*command, request);
    add_limit_flags(*command, request.load);
  }
}

void add_demo_flags(CLI::App& program, Request& request) {
  const FlagGroup flags{program, "The demo"};
  flags.value("--level", syntax::choice<std::string>({{"stage", "0"}, {"castle", "1"}}), request.load.level,
              "Where it starts (stage)");
  flags.value("--size", syntax::size(), request.size, "Of the window or the pictures (1280x720)");
  flags.toggle("--fullscreen", request.fullscreen, "Fill the display");
}

std::string explain(const CLI::ParseError& error, const CLI::App& program) {
  const std::vector<CLI::App*> chosen = program.get_subcommands();
  if (!chosen.empty()) {
    const std::vector<std::string> extras = chosen.front()->remaining();
    const auto flag = std::ranges::find_if(extras, [](const std::string& word) { return word.starts_with("--"); });
    const std::string cause = flag == extras.end() ? error.what() : "there is no flag " + *flag;
    return fmt::format("{}; see diorama {} --help", cause, chosen.front()->get_name());
  }
  const std::vector<std::string> extras = program.remaining();
  if (extras.empty() || extras.front().starts_with('-')) return fmt::format("{}; see diorama --help", error.what());
  return fmt::format(R"("{}" is not a command; use play, render, info, check, convert or bench, then the file)",
                     extras.front());
}

void refuse_contradictions(const Request& request) {
  if (request.seconds && request.frames) throw UsageError{"give --seconds or --frames, not both"};
  if (request.seconds.value_or(0) * request.frames_a_second() > most_frames) {
    throw UsageError{fmt::format("--seconds comes to more than {} frames", most_frames)};
  }
  if (request.loop && (request.to || request.whole || request.plan)) {
    throw UsageError{"--loop moves the camera itself, so it cannot go with --to, --whole or --plan"};
  }
}

}  // namespace

std::optional<Invocation> parse_command_line(const std::vector<std::string>& arguments) {
  Invocation invocation{.command = show_demo};
  CLI::App program{"Diorama gives flat art real depth. With no command, it plays a demo.", "diorama"};
  program.allow_windows_style_options(false);  // Or on Windows it would take the file /a/b for a flag.
  program.get_formatter()->column_width(30);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND FILE");
  program.set_help_flag("-h,--help", "Print this help");
  program.set_version_flag("--version", "diorama " DIORAMA_VERSION, "Print the version");
  program.require_subcommand(0, 1);
  add_commands(program, invocation);
  add_demo_flags(program, invocation.request);
  program.footer(
      "FILE is a scene file, a Tiled map or world, an LDtk project, a DOOM WAD, Wolfenstein 3D data,\n"
      "a cub3D map, a recorded walk, or pictures from far to near:\n"
      "  diorama render back.png mid.png front.png --loop -o scroll.gif\n"
      "For a command's flags: diorama COMMAND --help");

  try {
    program.parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});  // CLI11 takes them from the back.
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return std::nullopt;
  } catch (const CLI::CallForHelp&) {
    print(program.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError{explain(error, program)};
  }
  refuse_contradictions(invocation.request);
  invocation.request.renderer.limits = invocation.request.load.limits;
  return invocation;
}

}  // namespace diorama::app
