// The player alone, on the made-up story that the address's fragment names. Tests reach its props
// and its requests through `window.stand`.

import "../../../site/src/theme.css";
import { signal } from "@preact/signals";
import { h, render } from "preact";
import { Player } from "../../../site/src/player/Player.tsx";
import { STORIES } from "./stories.ts";

const { outline, scene, inspect } = STORIES[location.hash.slice(1)];
const stand = {
  step: signal(outline.poster),
  hideSecrets: signal(false),
  coveredParts: signal([]),
  /** How long each answer takes, in milliseconds. */
  delay: signal(0),
  requests: [],
};
Object.assign(window, { stand });

const logged =
  (name, answer) =>
  async (...request) => {
    stand.requests.push([name, ...request]);
    await new Promise((later) => setTimeout(later, stand.delay.value));
    return answer(...request);
  };
const source = { outline, scene: logged("scene", scene), inspect: logged("inspect", inspect) };
const selected = signal(undefined);

const covered = (part) =>
  stand.coveredParts.value.includes(part)
    ? h("button", { onClick: () => (stand.coveredParts.value = []) }, `Uncover part ${part}`)
    : undefined;

const Stand = () =>
  h(Player, {
    source,
    title: "Made up",
    continuity: "",
    step: stand.step,
    selected,
    hideSecrets: stand.hideSecrets.value,
    covered,
    editing: { paint() {} },
  });

render(h(Stand, {}), document.body);
