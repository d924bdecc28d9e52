#include "story/tour_story.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"

namespace puzzlescope {
namespace {

constexpr float kLatticeWidth = 12;
constexpr int kDotsInColumn = 70;
constexpr int kFirstSetTable = 2;

}  // namespace

TourStory::TourStory(const Job& job, const Links& links, const std::array<Part, 2>& parts,
                     const char* legColumns, bool closesLoop)
    : links_(links), job_(job), closesLoop_(closesLoop) {
  for (int chapter = 0; chapter < 2; ++chapter) {
    Search& search = searches_[chapter];
    if (links.names.size() <= Tours::kMostPlaces) {
      const TourQuestion question = parts[chapter].question;
      search.tours = std::make_unique<Tours>(links_, question.goal, question.shape);
      const Tours& tours = *search.tours;
      const unsigned all = tours.everyStop();
      search.steps = std::vector<int>(all + 1);
      for (int size = 1; size <= tours.stops(); ++size) {
        search.sizeStarts.push_back(length(search.sets));
        if (size > 1) addKeyMoment(chapter, length(search.sets))("Sets of {}", size);
        for (unsigned set = 1; set <= all; ++set) {
          if (std::popcount(set) != size) continue;
          search.steps[set] = length(search.sets);
          search.sets.push_back(static_cast<int>(set));
        }
      }
      search.sizeStarts.push_back(length(search.sets));
      search.best = tourOf(chapter, all);
    }
    addChapter(parts[chapter].chapter, chapter + 1, length(search.sets));
    addTable(parts[chapter].table, legColumns,
             std::max(length(search.best) - (closesLoop ? 0 : 1), 0));
  }
  addTable("Part 1: every set", "Size|Best order|Total!", length(searches_[0].sets),
           RowOrder::kAny);
  addTable("Part 2: every set", "Size|Best order|Total!", length(searches_[1].sets),
           RowOrder::kAny);
  poster = endOf(0);
}

std::vector<int> TourStory::tourOf(int chapter, unsigned set) const {
  const Tours& tours = *searches_[chapter].tours;
  std::vector<int> tour;
  if (closesLoop_) tour.push_back(tours.stops() < links_.names.size() ? tours.stops() : -1);
  for (const int stop : tours.route(set)) tour.push_back(stop);
  return tour;
}

void TourStory::draw(Moment at, Scene& scene) {
  const Search& search = searches_[at.chapter];
  const Outcome& outcome = job_.outcome(at.chapter + 1);
  scene.world.resize({kStage + (search.tours ? kLatticeWidth : 0), kStage});
  const unsigned set = search.tours ? search.sets[at.step] : ~0U;
  drawTour(at.chapter + 1, search.tours ? tourOf(at.chapter, set) : search.best, set, scene);
  if (isEnd(at) && !outcome.isAnswer()) {
    scene.caption.clear();
    scene.caption("{}", outcome.text);
  } else if (isEnd(at)) {
    scene.caption(" That is all of them, so this is the answer.");
  }
  scene.count("Sets solved", search.tours ? at.step + 1 : 0);
  if (search.tours) drawLattice(at, scene);
}

Place TourStory::latticePlace(int chapter, unsigned set) const {
  const Search& search = searches_[chapter];
  const int column = std::popcount(set) - 1;
  const int columns = length(search.sizeStarts) - 1;
  const int first = search.sizeStarts[column];
  const int count = search.sizeStarts[column + 1] - first;
  const double height = std::min(count * 1.4, kStage * 0.82);
  return {kStage + kLatticeWidth * (column + 0.5) / columns,
          kStage / 2 + height * ((search.steps[set] - first + 0.5) / count - 0.5)};
}

void TourStory::drawLattice(Moment at, Scene& scene) const {
  const Search& search = searches_[at.chapter];
  const Tours& tours = *search.tours;
  World& world = scene.world;
  world.label({kStage + kLatticeWidth / 2, 0.7F}, 0.5F, Paint::kMuted)("Every set, by size");
  const float width = std::min(kLatticeWidth / static_cast<float>(tours.stops()) * 0.62F, 1.2F);
  for (int size = 1; size <= tours.stops(); ++size) {
    const int first = search.sizeStarts[size - 1];
    const int count = search.sizeStarts[size] - first;
    const int dots = std::min(count, kDotsInColumn);
    const auto stepOf = [&](int dot) { return first + dot * count / dots; };
    std::array<std::int64_t, kDotsInColumn> totals{};
    std::int64_t least = INT64_MAX;
    std::int64_t most = Links::kAbsent;
    for (int dot = 0; dot < dots; ++dot) {
      totals[dot] = tours.total(search.sets[stepOf(dot)]);
      if (totals[dot] != Links::kAbsent) least = std::min(least, totals[dot]);
      most = std::max(most, totals[dot]);
    }
    const Place box{width, std::min(1.0, kStage * 0.82 * 0.75 / dots)};
    for (int dot = 0; dot < dots; ++dot) {
      const Paint paint = stepOf(dot) > at.step ? Paint::kFloor
                          : totals[dot] == Links::kAbsent
                              ? Paint::kMuted
                              : cool(static_cast<double>(totals[dot] - least),
                                     static_cast<double>(most - least + 1));
      world.box(latticePlace(at.chapter, search.sets[stepOf(dot)]) - box * 0.5F, box, paint, 0.2F)
          .about(kFirstSetTable + at.chapter, stepOf(dot));
    }
    world.label({latticePlace(at.chapter, search.sets[first]).x, kStage - 0.8F}, 0.5F,
                Paint::kMuted)("{}", size);
  }
  // The smaller sets that this one's best tour grew from.
  unsigned set = search.sets[at.step];
  for (const int stop : tours.route(set)) {
    const Place place = latticePlace(at.chapter, set);
    const int id = 1000 + std::popcount(set) * 2;
    set ^= 1U << stop;
    if (set != 0) world.line(latticePlace(at.chapter, set), place, Paint::kBest, 0.1F).moving(id);
    world.disc(place, 0.24F, Paint::kBest).moving(id + 1);
  }
  const std::int64_t total = tours.total(search.sets[at.step]);
  if (total != Links::kAbsent) scene.countSecret("Best for this set", total);
  scene.legend(
      {{"Set's total, low to high", Paint::kCool}, {"Best tour, and how it grew", Paint::kBest}});
}

void TourStory::fillRow(int table, int index, Row& row) {
  const int chapter = table % 2;
  const Search& search = searches_[chapter];
  if (table < kFirstSetTable) {
    fillLeg(search.best[index], search.best[(index + 1) % length(search.best)], row);
    return row.link(chapter, endOf(chapter).step);
  }
  const unsigned set = search.sets[index];
  const std::vector<int> tour = tourOf(chapter, set);
  row.add(std::popcount(set));
  const char* pattern = "{}";
  for (const int place : tour) {
    row.write(pattern, place < 0 ? "you" : links_.names[place]);
    pattern = ", {}";
  }
  row.endCell();
  if (!tour.empty()) row.write("{}", search.tours->total(set));
  row.endCell();
  row.link(chapter, index, latticePlace(chapter, set));
}

}  // namespace puzzlescope
