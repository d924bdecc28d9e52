import { nameOf } from "../state/draft.ts";
import { fileInHand, type FileResult, fileResults, openFile, stopFiles } from "../state/files.ts";
import { dialog } from "../state/view.ts";
import { duration, sentence } from "./format.ts";
import { Veiled } from "./Veiled.tsx";

const MAX_OFFERS = 3;

function Row({ result, waiting }: { result: FileResult; waiting: string }) {
  const { path, puzzle, solution, candidates, fault } = result;
  const opener = (label: string, id?: string) => (
    <button
      key={id}
      class="link"
      onClick={() => {
        dialog.value = undefined;
        void openFile(result, id);
      }}
    >
      {label}
    </button>
  );
  return (
    <tr>
      <td>{opener(path, puzzle)}</td>
      <td>{puzzle && nameOf(puzzle)}</td>
      {solution ? (
        <>
          {[solution.part1, solution.part2].map((answer, index) => (
            <td key={index} class="code" data-part={answer ? index + 1 : undefined}>
              <Veiled text={answer} />
            </td>
          ))}
          <td class="dim">
            {duration(solution.milliseconds)}
            {solution.guessed && <span class="flag block">Guessed {solution.guessed}</span>}
          </td>
        </>
      ) : (
        <td colSpan={3} class="dim">
          {candidates ? (
            <span class="row wrap">
              Unsure: {candidates.slice(0, MAX_OFFERS).map((id) => opener(nameOf(id), id))}
            </span>
          ) : fault ? (
            sentence(fault)
          ) : (
            waiting
          )}
        </td>
      )}
    </tr>
  );
}

export function Files() {
  const results = fileResults.value;
  const working = fileInHand.value >= 0;
  return (
    <>
      <div class="row dim">
        <span role="status">
          {working
            ? "Solving…"
            : `Solved ${results.filter(({ solution }) => solution).length} of ${results.length} files. Choose one to see its picture.`}
        </span>
        {working && (
          <>
            <progress aria-label="Files solved" value={fileInHand.value} max={results.length} />
            <button onClick={stopFiles}>Stop</button>
          </>
        )}
      </div>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              {["File", "Puzzle", "Part 1", "Part 2", "Time"].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {results.map((result, index) => (
              <Row key={index} result={result} waiting={working ? "Waiting" : "Stopped"} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
