#include "support/story_contract.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "math/lists.hpp"
#include "reading/inspect.hpp"
#include "reading/table_view.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

struct Breach : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool hasMoment(const Story& story, Moment at) {
  return at.chapter >= 0 && at.chapter < length(story.chapters) && at.step >= 0 &&
         at.step < story.chapters[at.chapter].steps;
}

bool hasRow(const Story& story, int table, int row) {
  return table >= 0 && table < length(story.tables) && row >= 0 && row < story.tables[table].rows;
}

std::string withoutSecrets(std::string_view text) {
  std::string shown;
  bool hidden = false;
  for (const char c : text) {
    if (c == kSecretOpen || c == kSecretClose) hidden = c == kSecretOpen;
    if (!hidden) shown += c;
  }
  return shown;
}

bool holdsWord(std::string_view text, std::string_view word) {
  static constexpr CharSet kWordCharacters{"a-zA-Z0-9"};
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !kWordCharacters.contains(text[at - 1])) &&
        (end == text.size() || !kWordCharacters.contains(text[end]))) {
      return true;
    }
  }
  return false;
}

/// The first few, the last few and some between.
std::vector<int> someOf(int count) {
  std::vector<int> chosen;
  for (const int index : {0, 1, 2, count / 3, count / 2, count / 2 + 1, count - 2, count - 1}) {
    if (index < count && index > (chosen.empty() ? -1 : chosen.back())) chosen.push_back(index);
  }
  return chosen;
}

/// A scene as text: its words, and everything else.
struct Transcript {
  Text words;
  Text drawing;

  bool operator==(const Transcript&) const = default;
};

class Audit {
 public:
  Audit(const Puzzle& puzzle, std::string_view bytes, std::string_view settings)
      : narration_(puzzle, bytes, settings), story_(narration_.story()), settings_(settings) {}

  void run() {
    auditOutline();
    auditScenes();
    for (int table = 0; table < length(story_.tables); ++table) auditTable(table);
    for (int part = 1; part <= narration_.solved().puzzle.about.parts; ++part) auditPart(part);
    auditPainting();
  }

 private:
  const Job& job() const { return narration_.solved().job; }

  void require(bool holds, const char* rule) const {
    if (!holds) throw Breach(where_ + ": " + rule);
  }

  void requireDiscreet(std::string_view text) const {
    // A short answer turns up by chance, as a coordinate or a count.
    constexpr std::size_t kUnmistakable = 7;
    for (const Outcome& outcome : job().parts) {
      if (!outcome.isAnswer() || outcome.text.size() < kUnmistakable || kFuzzing) continue;
      if (!holdsWord(withoutSecrets(text), outcome.text) || holdsWord(job().text, outcome.text) ||
          holdsWord(settings_, outcome.text)) {
        continue;
      }
      throw Breach(format("{}: the answer {} is not kept secret in: {}", where_, outcome.text,
                          text.substr(0, 300)));
    }
  }

  void auditOutline() {
    where_ = "outline";
    require(!story_.method.empty() && !story_.tables.empty(), "needs a method and a table");
    require(hasMoment(story_, story_.poster), "the poster is no step");
    requireDiscreet(story_.method);
    for (const KeyMoment& key : story_.keyMoments) {
      require(hasMoment(story_, key.moment), "a key moment is no step");
      requireDiscreet(key.label);
    }
  }

  void transcribe(const World& world, Transcript& out) const {
    require(world.width > 0 && world.height > 0 && std::isfinite(world.width + world.height),
            "a world has no size");
    require(world.glyphs.cells.empty() || world.glyphs.cells.size() == world.paints.cells.size(),
            "glyphs and paints differ in size");
    out.drawing.append(reinterpret_cast<const char*>(world.paints.cells.data()),
                       world.paints.cells.size());
    out.drawing.append(world.glyphs.cells.begin(), world.glyphs.cells.end());
    for (const Mark& mark : world.marks) {
      const std::array numbers{mark.from.x, mark.from.y, mark.to.x,
                               mark.to.y,   mark.size,   mark.opacity};
      require(std::ranges::all_of(numbers, [](float n) { return std::isfinite(n); }),
              "a mark has a number that is not finite");
      require(mark.row < 0 || hasRow(story_, mark.table, mark.row), "a mark is about no row");
      out.drawing.append(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers));
      out.drawing += static_cast<char>(mark.paint);
      if (!mark.text.empty()) out.words("{}\n", mark.text);
    }
  }

  Transcript transcribe(const Scene& scene) const {
    require(!scene.caption.empty(), "no caption");
    require(!scene.legendEntries.empty() && !scene.counters.empty(), "no legend or no counters");
    Transcript out;
    out.words("{}\n", scene.caption);
    for (const Counter& counter : scene.counters)
      out.words("{} {}\n", counter.label, counter.value);
    transcribe(scene.world, out);
    for (const Pane& pane : scene.panes) {
      transcribe(pane.world, out);
      for (const Listing::Line& line : pane.listing.lines) out.words("{}\n", line.text);
      require(pane.listing.current < length(pane.listing.lines), "the current line does not exist");
      for (const Series& series : pane.chart.series) {
        out.drawing.append(reinterpret_cast<const char*>(series.points.data()),
                           series.points.size() * sizeof(double));
      }
    }
    return out;
  }

  void auditScenes() {
    std::vector<int> steps;
    for (int chapter = 0; chapter < length(story_.chapters); ++chapter) {
      for (const int step : someOf(story_.chapters[chapter].steps)) {
        steps.push_back(narration_.stepOf({chapter, step}));
      }
    }
    const Window window{{0, 0}, {6, 6}};
    std::vector<Transcript> forwards;
    for (const int step : steps) {
      where_ = format("step {}", step);
      const Scene scene = narration_.scene(step, window);
      forwards.push_back(transcribe(scene));
      requireDiscreet(forwards.back().words);
      if (forwards.size() % 4 == 1) auditInspection(step, scene.world);
    }
    for (int i = length(steps) - 1; i >= 0; i -= 2) {
      where_ = format("step {}", steps[i]);
      require(transcribe(narration_.scene(steps[i], window)) == forwards[i],
              "seeking back gives another scene than going forwards");
    }
  }

  void auditInspection(int step, const World& world) const {
    const Place size{world.width, world.height};
    for (const Place place : {size * 0.5F, size * 0.999F, Place{-1, -1}}) {
      const Inspection inspection = inspect(narration_, step, place);
      require(inspection.row < 0 || hasRow(story_, inspection.table, inspection.row),
              "an inspection names no row");
      requireDiscreet(inspection.text);
    }
    require(!story_.hasGrid || narration_.gridText(step).ends_with('\n'), "no grid as text");
  }

  void auditTable(int table) {
    const std::vector<Column> columns = columnsOf(story_, table);
    for (const int index : someOf(story_.tables[table].rows)) {
      where_ = format("row {} of table {}", index, table);
      const Row row = rowOf(story_, table, index);
      const std::vector<std::string_view> cells = split(row.cells, '\t');
      require(row.cells.ends_with('\t') && cells.size() == columns.size(), "not a cell a column");
      require(!row.moment || hasMoment(story_, *row.moment), "links to no step");
      for (int column = 0; column < length(cells); ++column) {
        // A lone row's own value is the total too.
        if (!columns[column].secret && story_.tables[table].rows > 100)
          requireDiscreet(cells[column]);
      }
    }
  }

  void auditPart(int part) {
    where_ = format("part {}", part);
    const Outcome& outcome = job().outcome(part);
    require(outcome.kind != Outcome::kAbsent && !outcome.text.empty(), "no answer and no reason");
    if (!outcome.isAnswer()) return;
    int chapter = length(story_.chapters) - 1;
    while (chapter >= 0 && story_.chapters[chapter].part != part) --chapter;
    require(chapter >= 0, "has no chapter");
    const Transcript last = transcribe(narration_.scene(narration_.stepOf({chapter + 1, -1})));
    if (last.words.find(format("{!}", outcome.text)) == std::string::npos) {
      throw Breach(format("{}: its last scene does not state {} as a secret: {}", where_,
                          outcome.text, last.words.substr(0, 300)));
    }
    Slips slips;
    narration_.solved().puzzle.findSlips(job(), part, slips);
    for (const Slip& slip : slips.all()) {
      require(slip.answer == outcome.text || pointsIntoStory(slip, story_), slip.description);
    }
  }

  void auditPainting() {
    for (int brush = 0; brush < length(story_.brushes); ++brush) {
      where_ = format("brush {}", brush);
      require(narration_.paintCell(0, {-3, 1e7}, brush).empty(), "paints off the grid");
      const std::string painted = narration_.paintCell(0, {1.5, 1.5}, brush);
      require(painted != job().text, "a paint that changes nothing must give nothing");
    }
  }

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
  // A fuzzer would soon make some other number equal an answer.
  static constexpr bool kFuzzing = true;
#else
  static constexpr bool kFuzzing = false;
#endif

  Narration narration_;
  Story& story_;
  std::string_view settings_;
  std::string where_;
};

}  // namespace

std::string breachOfContract(const Puzzle& puzzle, std::string_view bytes,
                             std::string_view settings) {
  Audit audit(puzzle, bytes, settings);
  try {
    audit.run();
    return "";
  } catch (const Breach& breach) {
    return breach.what();
  }
}

bool pointsIntoStory(const Slip& slip, const Story& story) {
  return (slip.row < 0 || hasRow(story, slip.table, slip.row)) &&
         (slip.step < 0 || hasMoment(story, {slip.chapter, slip.step}));
}

}  // namespace puzzlescope
