#pragma once

#include <string>
#include <string_view>

#include "puzzle/slips.hpp"
#include "reading/narration.hpp"

namespace puzzlescope {

/// How the story and slips of an input break the contract, or "" when they keep it:
///
/// - Scenes are well formed, and the same whether reached by stepping or by seeking.
/// - The last scene of each part states its answer, as a secret.
/// - No long answer shows outside a secret, unless the input holds it too.
/// - Rows have their table's cells, and every link leads somewhere that exists.
/// - Painting changes the input or gives nothing.
///
/// Throws InputError for an input that the puzzle refuses.
std::string breachOfContract(const Puzzle& puzzle, std::string_view bytes,
                             std::string_view settings);

/// Whether the row and step that a slip names, if any, exist.
bool pointsIntoStory(const Slip& slip, const Story& story);

}  // namespace puzzlescope
