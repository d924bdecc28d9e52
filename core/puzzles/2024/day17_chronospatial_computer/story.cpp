#include "story/story.hpp"

#include "puzzle/job.hpp"
#include "run_picture.hpp"
#include "search_picture.hpp"

namespace puzzlescope::y2024::day17 {
namespace {

class ComputerStory final : public Story {
 public:
  explicit ComputerStory(const Job& job)
      : job_(job),
        computer_(parse(job.text)),
        run_(computer_),
        search_(computer_, job.outcome(2).isAnswer()) {
    const SearchTree& tree = search_.tree();
    addChapter("Run the program", 1, run_.instructions() + 1);
    addChapter("Build A digit by digit", 2, length(tree.nodes) + 1);
    int outputs = 0;
    for (const int step : run_.printSteps())
      addKeyMoment(kRunChapter, step)("Output {}", ++outputs);
    for (int node = 0; node < length(tree.nodes); ++node) {
      if (search_.isDeadEnd(node)) addKeyMoment(kSearchChapter, node)("Dead end");
    }
    method("The run takes {} instructions here. ", run_.instructions());
    method(search_.isUsual()
               ? "Each round prints one digit and drops the lowest octal digit of A, so the last "
                 "output depends on A's top digit alone. "
               : "This program is not the usual loop, so it is run on a partly known A, until an "
                 "output is sure to be wrong. ");
    method(
        "Choosing A's digits from the top, smallest first, tries {} candidates, of which {} fit.",
        tree.tried, length(tree.nodes));
    addTable("Instruction trace",
             "Address|Instruction|Meaning|Operand value|A after|B after|C after|Output!",
             run_.instructions());
    addTable("Candidates for each digit", "Digit number|Digit!|A so far!|In octal!|Next digits!",
             length(tree.nodes));
    poster = endOf(tree.endsInQuine ? kSearchChapter : kRunChapter);
  }

  void draw(Moment at, Scene& scene) override {
    scene.world.resize({32, 23});
    if (at.chapter == kRunChapter) {
      run_.draw(at.step, scene);
    } else {
      search_.draw(at.step, scene);
    }
    if (!isEnd(at)) return;
    const Outcome& outcome = job_.parts[at.chapter];
    const char* const pattern = at.chapter == kRunChapter
                                    ? "The program halts, having printed {!}."
                                    : "The lowest A that makes the program print itself is {!}.";
    scene.caption(outcome.isAnswer() ? pattern : "{}", outcome.text);
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kTraceTable) {
      run_.fillRow(index, row);
    } else {
      search_.fillRow(index, row);
    }
  }

 private:
  const Job& job_;
  Computer computer_;
  RunPicture run_;
  SearchPicture search_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ComputerStory>(job); }

}  // namespace puzzlescope::y2024::day17
