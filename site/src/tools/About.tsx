import { puzzle } from "../state/session.ts";
import { tool } from "../state/view.ts";
import { Settings } from "./Settings.tsx";

export function About() {
  const info = puzzle.value;
  if (!info) return null;
  const address = `https://adventofcode.com/${info.year}/day/${info.day}`;
  return (
    <>
      <p>{info.summary}</p>
      <p class="row wrap actions">
        <a href={address} target="_blank">
          Read the puzzle ↗
        </a>
        <a href={`${address}/input`} target="_blank">
          Get your input ↗
        </a>
        <button class="link" onClick={() => (tool.value = "Check")}>
          Answer rejected?
        </button>
      </p>
      {info.settings.length > 0 && <Settings all={info.settings} />}
    </>
  );
}
