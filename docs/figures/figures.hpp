#pragma once

#include <diorama/image.hpp>

/// The figures of docs/how-it-works.md.
namespace diorama::figures {

Image parallax();
Image columns();
Image fisheye();
Image marchers();
Image storeys();
Image tree();

}  // namespace diorama::figures
