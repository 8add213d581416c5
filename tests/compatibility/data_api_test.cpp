#include <gtest/gtest.h>

#include <diorama/diorama.hpp>
#include <fstream>
#include <limits>

#include "support/files.hpp"

// JSON, PNG in memory, atomic writes and the codes of problems, as a game's code uses them.
namespace {

using namespace diorama;

TEST(DataApi, AValueGoesToJsonAndBack) {
  const Value value = Value::Object{{"name", "Zoë \"Z\"\n\x1b\u202e"},
                                    {"gold", std::numeric_limits<std::int64_t>::max()},
                                    {"at", Value::Array{2.0, 0.1, -3}},
                                    {"flags", Value::Object{{"won", true}, {"pet", Value{}}}}};
  const std::string json = value.to_json();
  for (const char* unsafe : {"\n", "\x1b", "\u202e"}) EXPECT_EQ(json.find(unsafe), std::string::npos);
  const Value back = Value::from_json(json).value();
  EXPECT_EQ(back, value);
  EXPECT_EQ(back["at"][0].type(), Value::Type::number);
  EXPECT_EQ(back["at"][2].type(), Value::Type::integer);

  for (const Value& alone : {Value{}, Value{7}, Value{1e300}, Value{false}, Value{""}, Value{Value::Array{}}}) {
    EXPECT_EQ(Value::from_json(alone.to_json()).value(), alone) << alone.to_json();
  }
  EXPECT_EQ(Value::from_json("[1, /* two */ 2,]").value(), (Value{Value::Array{1, 2}}));
  const Value not_json = Value::Array{std::numeric_limits<double>::infinity(), "\xff"};
  EXPECT_EQ(Value::from_json(not_json.to_json()).value(), (Value{Value::Array{Value{}, "\ufffd"}}));
}

TEST(DataApi, BadJsonIsAProblemWithItsPlace) {
  const Problem problem = Value::from_json("{\"a\": 1,\n \"b\" 2}").error();
  EXPECT_EQ(problem.place.line, 2);
  EXPECT_EQ(problem.place.column, 6);
  EXPECT_FALSE(Value::from_json(""));
  EXPECT_FALSE(Value::from_json("1 2"));
  EXPECT_EQ(Value::from_json("\"caf\xe9\"").error().code, Problem::Code::not_utf8);
  EXPECT_EQ(Value::from_json(std::string(9999, '[') + std::string(9999, ']')).error().code, Problem::Code::over_limit);
}

TEST(DataApi, APngIsEncodedInMemory) {
  Image image{3, 2};
  image.set(2, 1, rgb(0x123456));
  const Result<std::string> png = encode_png(image);
  MemoryFiles files;
  files.add("a.png", png.value());
  EXPECT_EQ(load_texture("a.png", {.files = &files})->sheet_image(), image);
  EXPECT_FALSE(encode_png(Image{}));
}

TEST(DataApi, APendingFileReplacesTheOldOneOnlyWhenCommitted) {
  const test::Folder folder;
  const std::filesystem::path file = folder.write("save.json", "old");
  PendingFile::open(file)->write("abandoned").value();
  EXPECT_EQ(DiskFiles{}.list(folder.path()), std::vector<std::string>{"save.json"});

  PendingFile pending = PendingFile::open(file).value();
  pending.write("n").value();
  PendingFile moved = std::move(pending);
  moved.write("ew").value();
  EXPECT_EQ(test::read_file(file), "old");
  moved.commit().value();
  EXPECT_EQ(test::read_file(file), "new");

  pending = PendingFile::open(file).value();
  EXPECT_EQ(pending.path().parent_path() / pending.path().stem(), folder / "save");
  std::ofstream{pending.path()} << "by name";
  pending.commit().value();
  EXPECT_EQ(test::read_file(file), "by name");
  EXPECT_EQ(DiskFiles{}.list(folder.path()).size(), 1U);
  EXPECT_EQ(PendingFile::open(folder / "no/such").error().code, Problem::Code::unwritable);
}

TEST(DataApi, AProblemHasACode) {
  using Code = Problem::Code;
  const Problem own{.place = {}, .message = "mine", .key = "", .code = Code::not_built};
  EXPECT_NE(own.code, (Problem{{}, "as it was written before there were codes"}.code));
  EXPECT_EQ(Problem{}.code, Code::other);

  MemoryFiles files;
  files.add("typo.json", R"({"diorama": 1, "nodes": [{"sprite": {"imgae": "#ff0000"}}]})");
  files.add("prose", "Once upon a time");
  EXPECT_EQ(load("absent", {.files = &files}).error().code, Code::unreadable);
  EXPECT_EQ(load("prose", {.files = &files}).error().code, Code::unknown_format);

  LoadReport report;
  const Problem error = load("typo.json", {.files = &files}, &report).error();
  EXPECT_EQ(error.code, Code::missing_key);
  EXPECT_EQ(error.key, "image");
  EXPECT_EQ(report.warnings.at(0).code, Code::unknown_key);
  EXPECT_EQ(report.warnings.at(0).key, "image");
}

}  // namespace
