#include <fmt/core.h>

#include <set>

#include "commands/commands.hpp"
#include "level.hpp"
#include "output/console.hpp"
#include "output/json.hpp"

namespace diorama::app {
namespace {

/// The problems of one file. Its levels share tilesets, so what several of them find counts once.
class Findings {
 public:
  void add(const LoadReport& report) {
    for (const Problem& error : report.errors) add(error, errors);
    for (const Problem& warning : report.warnings) add(warning, warnings);
  }

  std::vector<Problem> errors, warnings;

 private:
  void add(const Problem& problem, std::vector<Problem>& list) {
    if (seen_.insert(to_string(problem)).second) list.push_back(problem);
  }

  std::set<std::string> seen_;
};

LoadReport examine(const Request& request) {
  LoadReport report;
  const Result<LoadedLevel> level = try_open_level(request, report);
  if (!level && report.errors.empty()) report.errors.push_back(level.error());
  return report;
}

Findings examine_levels(Request request) {
  Findings findings;
  request.load.check_other_levels = request.load.level.empty();
  const LoadReport first = examine(request);
  findings.add(first);
  if (!request.load.level.empty() || first.other_levels_checked) return findings;
  request.load.check_other_levels = false;
  for (std::size_t index = 0; index < first.levels.size(); ++index) {
    if (index == first.level) continue;
    request.load.level = level_selector(first, index);
    findings.add(examine(request));
  }
  return findings;
}

std::string verdict(const Findings& findings) {
  const std::string warnings = findings.warnings.empty() ? "" : ", " + counted(findings.warnings.size(), "warning");
  return (findings.errors.empty() ? "ok" : counted(findings.errors.size(), "error")) + warnings;
}

}  // namespace

Status check(const Request& request) {
  bool all_ok = true;
  Value::Array files;
  Request one = request;
  for (const std::filesystem::path& file : request.files) {
    one.file = file;
    one.files = {file};
    const Findings findings = examine_levels(one);
    all_ok = all_ok && findings.errors.empty();
    for (const Problem& error : findings.errors) print_error(error);
    if (request.json) {
      files.emplace_back(Value::Object{{"file", file.string()},
                                       {"ok", findings.errors.empty()},
                                       {"errors", to_value(findings.errors)},
                                       {"warnings", to_value(findings.warnings)}});
    } else {
      print_warnings(findings.warnings);
      print_line(fmt::format("{}: {}", file.string(), verdict(findings)));
      flush_output();
    }
  }
  if (request.json) print_line(Value{Value::Object{{"ok", all_ok}, {"files", std::move(files)}}}.to_json());
  return all_ok ? Status::done : Status::failed;
}

}  // namespace diorama::app
