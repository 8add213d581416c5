#pragma once

namespace diorama {

class FileSource;

}  // namespace diorama
