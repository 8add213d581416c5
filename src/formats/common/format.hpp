#pragma once

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"
#include "formats/common/xml.hpp"

namespace diorama {

/// `Source` is what a file is read as: the bytes of a `File`, or the root of its `Json` or `Xml`.
template <class Source>
struct Loader {
  /// A test of the content, which never fails.
  bool (*recognises)(const Source&) = nullptr;
  /// Fills an empty scene and its settings.
  void (*load)(const Source&, LoadContext&, Scene&) = nullptr;
};

/// A row of the table in load.cpp. One with no name is for files that are mistaken for levels, and only says so.
struct Format {
  std::string_view name{};         ///< For `LoadReport::format`: "Tiled map".
  std::string_view description{};  ///< For a sentence: "a Tiled map".
  Loader<File> bytes{};
  Loader<Json> json{};
  Loader<Xml> xml{};
  /// Set if a folder may be named in place of a file: true for the name of the file in it to open.
  bool (*stands_for_folder)(const std::filesystem::path& name) = nullptr;
};

}  // namespace diorama
