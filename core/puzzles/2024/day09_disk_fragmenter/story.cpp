#include "story/story.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day09 {
namespace {

constexpr int kMostCells = 1'000'000;
constexpr int kCloseUpBlocks = 26;

class DiskStory final : public Story {
 public:
  explicit DiskStory(const Job& job)
      : disk_(parse(job.text)),
        blocks_(disk_.startOf(disk_.files())),
        blocksPerCell_(blocks_ / kMostCells + 1),
        moveOf_(disk_.files(), -1),
        moves_{listMoves(disk_, 1), listMoves(disk_, 2)} {
    const int cells = std::max(ceilDiv(blocks_, blocksPerCell_), 1);
    extent_.width = std::max(static_cast<int>(std::sqrt(cells * 2)), std::min(cells, 21));
    extent_.height = ceilDiv(cells, extent_.width);
    for (int move = 0; move < length(moves_[1]); ++move) moveOf_[moves_[1][move].file] = move;
    for (int part = 0; part < 2; ++part) {
      const std::vector<Move>& moves = moves_[part];
      arrivals_[part] = orderBy(length(moves), [&](int move) { return moves[move].to; });
      checksums_[part] = std::vector(moves.size() + 1, disk_.checksum());
      for (int move = 0; move < length(moves); ++move) {
        checksums_[part][move + 1] = checksums_[part][move] - moves[move].saving();
      }
      addChapter(part == 0 ? "Block by block" : "Whole files", part + 1, length(moves) + 1);
      addTable(part == 0 ? "Moves of blocks" : "Moves of whole files",
               "File|Blocks|From|To|Checksum change|Checksum!", length(moves));
    }
    addTable("Files in part 2", "File|Blocks|Starts at|Ends up at|Adds to checksum", disk_.files());
    method(
        "The {} files and their gaps span {} blocks. Part 1 fills the first gap from the last "
        "file, in {} runs of blocks. Part 2 tries each file once, from the last, and {} find a gap "
        "further left that holds them whole. Each move lowers the checksum by ID × blocks × "
        "distance.",
        disk_.files(), blocks_, length(moves_[0]), length(moves_[1]));
    markFirstToStay();
    poster = {1, length(moves_[1]) * 3 / 5};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.fillCells(extent_, Paint::kClear);
    forEachRun(at, [&](int file, int start, int size) {
      const Paint paint = paintOf(file);
      const int end = ceilDiv(start + size, blocksPerCell_);
      for (int cell = ceilDiv(start, blocksPerCell_); cell < end; ++cell) {
        world.paints.cells[cell] = paint;
      }
    });
    scene.count("Moves made", at.step);
    scene.countSecret("Checksum", checksumAfter(at.chapter, at.step));
    scene.legend({{"File, first to last", Paint::kHeat}, {"Free", Paint::kFloor}});
    World& closeUp = scene.addWorld("Close-up", Slot::kBelow);
    closeUp.resize({std::min(blocks_, kCloseUpBlocks * 2) + 2, 4});
    if (isEnd(at)) {
      scene.caption(at.chapter == 0 ? "No gap is left between blocks."
                                    : "Every file has had its one chance to move.");
      scene.caption(" Position × ID sums to {!}.", checksumAfter(at.chapter, at.step));
      drawWindow(at, 0, kCloseUpBlocks * 2, 1, closeUp);
      return;
    }
    const Move& move = moves_[at.chapter][at.step];
    scene.caption(
        at.chapter == 0
            ? "The last file, {}, sends {} block{|s} from {} to the first gap, at {}."
            : "File {} needs {} block{|s}. It leaves {} for the first gap that fits, at {}.",
        move.file, move.size, move.from, move.to);
    const float thickness = static_cast<float>(extent_.width) / 300 + 0.03F;
    world.arrow(placeOf(move.from), placeOf(move.to), Paint::kFocus, thickness).moving(1);
    if (at.chapter == 1 && extent_.height > 20) drawBookmarks(at.step, scene);
    world.focus = placeOf(move.to);
    drawCloseMove(at, move, closeUp);
    scene.legend({{"Next move", Paint::kFocus}});
  }

  void drawCloseUp(Moment at, Point cell, World& world) override {
    const int file = ownerOf(at, blockAt(cell));
    if (file < 0) return;
    world.box(corner(cell) + Place{0.04, 0.04}, {0.92, 0.92}, paintOf(file), 0.1F).text("{}", file);
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const int block = blockAt(cell);
    if (block >= blocks_) return;
    const int file = ownerOf(at, block);
    inspection.text(file < 0 ? "Block {}: free" : "Block {}: file {}, adding {}", block, file,
                    std::int64_t{block} * file);
    if (file < 0) return;
    inspection.table = kFileTable;
    inspection.row = file;
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kFileTable) {
      const int move = moveOf_[index];
      const int start = move < 0 ? disk_.startOf(index) : moves_[1][move].to;
      const int size = disk_.sizeOf(index);
      row.add(index, size, disk_.startOf(index), start, checksumOf(index, start, size));
      row.link(1, stepOf(index), placeOf(disk_.startOf(index)));
      return;
    }
    const Move& move = moves_[table][index];
    row.add(move.file, move.size, move.from, move.to, -move.saving(),
            checksumAfter(table, index + 1));
    row.link(table, index, placeOf(move.to));
  }

 private:
  Paint paintOf(int file) const {
    return file < 0 ? Paint::kFloor : heat(file + disk_.files() / 8.0, disk_.files() * 1.125);
  }
  int blockAt(Point cell) const { return extent_.indexOf(cell) * blocksPerCell_; }
  Place placeOf(int block) const {
    return centre(extent_.pointAt(std::min(block / blocksPerCell_, extent_.area() - 1)));
  }
  /// The step of part 2 at which a file has its turn.
  int stepOf(int file) const {
    return firstPassing(length(moves_[1]), [&](int move) { return moves_[1][move].file <= file; });
  }

  const UInt128& checksumAfter(int part, int moves) const { return checksums_[part][moves]; }

  void markFirstToStay() {
    unsigned sizesSeen = 1;
    for (int file = disk_.files() - 1; file > 0; --file) {
      const int size = disk_.sizeOf(file);
      if (moveOf_[file] >= 0 || (sizesSeen >> size & 1) != 0) continue;
      sizesSeen |= 1U << size;
      addKeyMoment(1, stepOf(file))("No room is left for files of {} block{|s}", size);
    }
  }

  /// Later runs lie over earlier ones. Free space is file −1.
  void forEachRun(Moment at, FunctionRef<void(int file, int start, int size)> visit) const {
    visit(-1, 0, blocks_);
    for (int file = 0; file < disk_.files(); ++file) {
      visit(file, disk_.startOf(file), disk_.sizeOf(file));
    }
    for (int i = 0; i < at.step; ++i) {
      const Move& move = moves_[at.chapter][i];
      visit(-1, move.from, move.size);
      visit(move.file, move.to, move.size);
    }
  }

  int ownerOf(Moment at, int block) const {
    const std::vector<Move>& moves = moves_[at.chapter];
    const int file =
        firstPassing(disk_.files(), [&](int next) { return disk_.startOf(next + 1) > block; });
    if (file == disk_.files()) return -1;
    // Moves leave from ever further left.
    const int left = firstPassing(at.step, [&](int move) { return moves[move].from <= block; });
    if (block < disk_.endOf(file)) {
      return left < at.step && block < moves[left].from + moves[left].size ? -1 : file;
    }
    const std::vector<int>& arrivals = arrivals_[at.chapter];
    const int later =
        firstPassing(length(moves), [&](int i) { return moves[arrivals[i]].to > block; });
    if (later == 0 || arrivals[later - 1] >= at.step) return -1;
    const Move& arrival = moves[arrivals[later - 1]];
    return block < arrival.to + arrival.size ? arrival.file : -1;
  }

  /// Where each size last found room, among the latest moves.
  void drawBookmarks(int step, Scene& scene) const {
    unsigned sizesSeen = 0;
    for (int i = step - 1; i >= std::max(step - 500, 0); --i) {
      const Move& move = moves_[1][i];
      if ((sizesSeen >> move.size & 1) != 0) continue;
      sizesSeen |= 1U << move.size;
      scene.world.disc(placeOf(move.to), scene.world.width / 70, Paint::kActor)
          .moving(move.size + 1)
          .about(1, i)
          .text("{}", move.size);
    }
    scene.legend({{"Where the search for a size resumes", Paint::kActor}});
  }

  /// Draws a stretch of the disk with each run of one file's blocks as a box.
  void drawWindow(Moment at, int first, int count, int x, World& world) const {
    const int end = std::min(first + count, blocks_);
    for (int block = first, next = first; block < end; block = next) {
      const int file = ownerOf(at, block);
      ++next;
      while (file >= 0 && next < end && ownerOf(at, next) == file) ++next;
      Mark& run = world
                      .box({x + block - first, 1.6}, {next - block - 0.1, 1.4},
                           file < 0 ? Paint::kMuted : paintOf(file), 0.15F)
                      .faded(file < 0 ? 0.3F : 1);
      if (file >= 0) run.text("{}", file);
    }
    world.label({x, 3.55}, 0.8F, Paint::kMuted, Align::kStart)("block {}", first);
  }

  void drawCloseMove(Moment at, const Move& move, World& world) const {
    const int left = std::max(move.to - kCloseUpBlocks / 2, 0);
    const int right = std::max(move.from - kCloseUpBlocks / 2, left + kCloseUpBlocks);
    const int rightX = kCloseUpBlocks + (right > left + kCloseUpBlocks ? 2 : 0);
    drawWindow(at, left, kCloseUpBlocks, 0, world);
    if (right < blocks_) drawWindow(at, right, kCloseUpBlocks, rightX, world);
    const auto mark = [&](int block) {
      const int x = block < right ? block - left : block - right + rightX;
      world.outline({x, 1.6}, {move.size - 0.1, 1.4}, Paint::kFocus, 0.16F);
      return Place{x + move.size / 2.0, 0.5};
    };
    const Place from = mark(move.from);
    const Place to = mark(move.to);
    world.line(from + Place{0, 1}, from, Paint::kFocus, 0.14F);
    world.line(from, to, Paint::kFocus, 0.14F);
    world.arrow(to, to + Place{0, 1}, Paint::kFocus, 0.14F);
  }

  Disk disk_;
  int blocks_;
  int blocksPerCell_;
  Extent extent_;
  /// By file: its move in part 2, or -1.
  std::vector<int> moveOf_;
  /// These are by part.
  std::array<std::vector<Move>, 2> moves_;
  std::array<std::vector<UInt128>, 2> checksums_;
  /// The moves by where they go.
  std::array<std::vector<int>, 2> arrivals_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<DiskStory>(job); }

}  // namespace puzzlescope::y2024::day09
