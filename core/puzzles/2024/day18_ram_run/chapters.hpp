#pragma once

namespace puzzlescope::y2024::day18 {

/// The story's chapters and tables, which slips point into.
enum { kFallChapter, kSearchChapter, kCutChapter };
enum { kByteTable, kDistanceTable, kBlockerTable };

}  // namespace puzzlescope::y2024::day18
