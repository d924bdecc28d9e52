import assert from "node:assert/strict";
import * as flawed from "./flawed_solvers.ts";
import { button, core, pageTest, pasteAndSolve, pictured, slider, visit } from "./support.ts";

const VISITORS = [
  {
    year: 2024,
    day: 12,
    part: 1,
    solver: flawed.oneRegionPerLetter,
    mistake: /one region/,
    text: "AABCC\nABBBC\nDDBAA\nDDBAA\n",
  },
  {
    year: 2024,
    day: 13,
    part: 1,
    solver: flawed.truncatingPresses,
    mistake: /drops its remainder/,
    text: "Button A: X+11, Y+3\nButton B: X+2, Y+13\nPrize: X=128, Y=147\n\nButton A: X+17, Y+5\nButton B: X+4, Y+19\nPrize: X=500, Y=601\n",
  },
  {
    year: 2024,
    day: 14,
    part: 1,
    solver: flawed.robotsWithoutMinusSigns,
    mistake: /minus/i,
    text: Array.from(
      { length: 24 },
      (_, n) =>
        `p=${(n * 37) % 101},${(n * 59) % 103} v=${((n * 29) % 90) - 60},${((n * 47) % 90) - 50}\n`,
    ).join(""),
  },
  {
    year: 2024,
    day: 15,
    part: 1,
    solver: flawed.firstLineOfMoves,
    mistake: /first line/,
    text: "########\n#.@O...#\n#..O.O.#\n#......#\n#......#\n########\n\n>v\n>>^>v\n",
  },
  {
    year: 2024,
    day: 16,
    part: 1,
    solver: flawed.uTurnAsOneTurn,
    mistake: /priced as one turn/,
    text: "########\n#E...S.#\n#.####.#\n#......#\n#.######\n########\n",
  },
  {
    year: 2024,
    day: 17,
    part: 1,
    solver: flawed.outputWithoutModulo,
    mistake: /modulo/,
    text: "Register A: 1500\nRegister B: 0\nRegister C: 0\n\nProgram: 0,2,5,4,3,0\n",
  },
  {
    year: 2024,
    day: 18,
    part: 2,
    solver: flawed.blockerAsRowAndColumn,
    mistake: /swap/,
    text: "3,0\n3,1\n5,5\n3,2\n1,4\n2,3\n6,2\n4,4\n5,1\n2,6\n4,6\n6,0\n1,1\n0,5\n2,1\n",
  },
  {
    year: 2015,
    day: 22,
    part: 2,
    solver: flawed.noDeathAfterHardLoss,
    mistake: /\b0\b|death|die/,
    text: "Hit Points: 53\nDamage: 8\n",
  },
];

for (const { year, day, part, solver, mistake, text } of VISITORS) {
  pageTest(`${year} day ${day}: a wrong answer leads to its mistake`, async (page) => {
    const wrong = String(solver(text));
    await visit(page, `#v=1&p=${year}-${day}`);
    await pasteAndSolve(page, year, day, text);
    await pictured(page);
    await button(page, "Answer rejected?").click();
    await page.getByLabel("Part to check").selectOption(String(part));
    await page.getByLabel("Your answer").fill(wrong);
    await button(page, "Check").click();
    await button(page.locator(".note").filter({ hasText: mistake }), "Show me where").click();

    const { leads } = core.check(year, day, Buffer.from(text), "", part, wrong);
    const lead = leads.find((found) => mistake.test(found.text));
    const { chapters } = core.openStory(year, day, Buffer.from(text), "");
    if (lead.row >= 0) {
      await page.locator(`tr[aria-current=true][aria-rowindex="${lead.row + 2}"]`).waitFor();
      assert.equal(
        await page.getByRole("combobox", { name: "Table" }).inputValue(),
        `${lead.table}`,
      );
    } else {
      assert.equal(await slider(page).inputValue(), `${chapters[lead.chapter].first + lead.step}`);
    }
  });
}
