#pragma once

#include <string>
#include <string_view>

namespace puzzlescope {

/// A file's bytes as UTF-8, with no byte-order mark. UTF-16 is known by its mark.
std::string decode(std::string_view bytes);

}  // namespace puzzlescope
