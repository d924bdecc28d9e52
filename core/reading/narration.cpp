#include "reading/narration.hpp"

#include <algorithm>

#include "math/lists.hpp"

namespace puzzlescope {

Narration::Narration(const Puzzle& puzzle, std::string_view bytes, std::string_view settings)
    : solved_(puzzle, bytes, settings), story_(puzzle.tellStory(solved_.job)) {}

int Narration::steps() const { return stepOf({length(story_->chapters), 0}); }

int Narration::stepOf(Moment moment) const {
  int step = moment.step;
  for (int chapter = 0; chapter < moment.chapter; ++chapter)
    step += story_->chapters[chapter].steps;
  return step;
}

Moment Narration::momentOf(int step) const {
  Moment moment{0, std::clamp(step, 0, steps() - 1)};
  while (moment.step >= story_->chapters[moment.chapter].steps) {
    moment.step -= story_->chapters[moment.chapter++].steps;
  }
  return moment;
}

std::vector<const KeyMoment*> Narration::keyMoments() const {
  constexpr std::int64_t kMost = 200;
  const std::vector<KeyMoment>& all = story_->keyMoments;
  const std::vector<int> order = orderBy(length(all), [&](int i) { return stepOf(all[i].moment); });
  std::vector<const KeyMoment*> kept(std::min<std::size_t>(all.size(), kMost));
  for (int i = 0; i < length(kept); ++i) {
    const std::int64_t spread = length(all) > kMost ? i * (length(all) - 1LL) / (kMost - 1) : i;
    kept[i] = &all[order[spread]];
  }
  return kept;
}

Scene Narration::scene(int step, Window window) const {
  constexpr int kMostCloseUpCells = 4096;
  const Moment at = momentOf(step);
  Scene scene;
  story_->draw(at, scene);
  const std::int64_t cells = std::int64_t{window.extent.width} * window.extent.height;
  if (window.extent.width <= 0 || cells > kMostCloseUpCells) return scene;
  // Detail belongs to the cells, so the step's own marks stay on top of it.
  std::vector<Mark> marks;
  marks.swap(scene.world.marks);
  for (int index = 0; index < cells; ++index) {
    const Point cell = window.corner + window.extent.pointAt(index);
    if (scene.world.paints.contains(cell)) story_->drawCloseUp(at, cell, scene.world);
  }
  for (Mark& mark : marks) scene.world.marks.emplace_back(std::move(mark));
  return scene;
}

std::string Narration::paintCell(int step, Place place, int brush) const {
  if (brush < 0 || brush >= length(story_->brushes)) return {};
  return story_->paintCell(solved_.job.text, momentOf(step), cellAt(place), story_->brushes[brush]);
}

std::string Narration::gridText(int step) const {
  return story_->hasGrid ? story_->gridText(momentOf(step)) : std::string();
}

Point cellAt(Place place) {
  const auto cell = [](float at) { return at >= 0 && at < 1e8F ? static_cast<int>(at) : -1; };
  return {cell(place.x), cell(place.y)};
}

}  // namespace puzzlescope
