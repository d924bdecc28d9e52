// Solvers as a stuck visitor might have written them, each with one mistake.

const numbers = (text) => text.match(/-?\d+/g).map(Number);
const lines = (text) => text.trim().split("\n");
const sum = (values) => values.reduce((total, value) => total + value, 0);
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const cellsOf = (grid) => grid.flatMap((row, y) => [...row].map((tile, x) => ({ tile, x, y })));

export function oneRegionPerLetter(text) {
  const grid = lines(text);
  const fences = ({ tile, x, y }) =>
    HEADINGS.filter(([dx, dy]) => grid[y + dy]?.[x + dx] !== tile).length;
  const regions = Object.values(Object.groupBy(cellsOf(grid), ({ tile }) => tile));
  return sum(regions.map((plots) => plots.length * sum(plots.map(fences))));
}

export function truncatingPresses(text) {
  return sum(
    text.split("\n\n").map((machine) => {
      const [ax, ay, bx, by, x, y] = numbers(machine);
      const determinant = ax * by - ay * bx;
      return (
        3 * Math.trunc((x * by - y * bx) / determinant) +
        Math.trunc((ax * y - ay * x) / determinant)
      );
    }),
  );
}

export function robotsWithoutMinusSigns(text) {
  const quadrants = [0, 0, 0, 0];
  for (const line of lines(text)) {
    const [px, py, vx, vy] = line.match(/\d+/g).map(Number);
    const [x, y] = [(px + 100 * vx) % 101, (py + 100 * vy) % 103];
    if (x !== 50 && y !== 51) quadrants[(x > 50 ? 1 : 0) + (y > 51 ? 2 : 0)]++;
  }
  return quadrants.reduce((product, count) => product * count);
}

export function firstLineOfMoves(text) {
  const [map, moves] = text.split("\n\n");
  const grid = lines(map).map((row) => [...row]);
  let { x, y } = cellsOf(grid).find(({ tile }) => tile === "@");
  for (const move of lines(moves)[0]) {
    const [dx, dy] = HEADINGS[">v<^".indexOf(move)];
    let reach = 1;
    while (grid[y + reach * dy][x + reach * dx] === "O") reach++;
    if (grid[y + reach * dy][x + reach * dx] === "#") continue;
    grid[y + reach * dy][x + reach * dx] = "O";
    grid[(y += dy)][(x += dx)] = ".";
  }
  return sum(cellsOf(grid).map((cell) => (cell.tile === "O" ? 100 * cell.y + cell.x : 0)));
}

export function uTurnAsOneTurn(text) {
  const grid = lines(text);
  const queue = [{ ...cellsOf(grid).find(({ tile }) => tile === "S"), heading: 0, cost: 0 }];
  const seen = new Set();
  for (;;) {
    queue.sort((a, b) => b.cost - a.cost);
    const { x, y, heading, cost } = queue.pop();
    if (grid[y][x] === "E") return cost;
    if (grid[y][x] === "#" || seen.has(`${x},${y},${heading}`)) continue;
    seen.add(`${x},${y},${heading}`);
    for (const [next, [dx, dy]] of HEADINGS.entries()) {
      queue.push({
        x: x + dx,
        y: y + dy,
        heading: next,
        cost: cost + (next === heading ? 1 : 1001),
      });
    }
  }
}

export function outputWithoutModulo(text) {
  let [a, b, c, ...program] = numbers(text);
  const output = [];
  for (let at = 0; at < program.length; at += 2) {
    const literal = program[at + 1];
    const combo = [0, 1, 2, 3, a, b, c][literal];
    [
      () => (a >>= combo),
      () => (b ^= literal),
      () => (b = combo % 8),
      () => (at = a === 0 ? at : literal - 2),
      () => (b ^= c),
      () => output.push(combo),
      () => (b = a >> combo),
      () => (c = a >> combo),
    ][program[at]]();
  }
  return output.join();
}

export function blockerAsRowAndColumn(text) {
  const walls = new Set();
  for (const line of lines(text)) {
    const [y, x] = numbers(line);
    walls.add(`${x},${y}`);
    const reached = new Set(["0,0"]);
    for (const cell of reached) {
      for (const [dx, dy] of HEADINGS) {
        const next = [numbers(cell)[0] + dx, numbers(cell)[1] + dy];
        if (next.every((n) => n >= 0 && n < 7) && !walls.has(`${next}`)) reached.add(`${next}`);
      }
    }
    if (!reached.has("6,6")) return `${x},${y}`;
  }
  return "none";
}

/** Hard mode, in which the wizard fights on at 0 hit points until the boss next strikes. */
export function noDeathAfterHardLoss(text) {
  const [bossPoints, damage] = numbers(text);
  const spells = [
    { cost: 53, hit: 4 },
    { cost: 73, hit: 2, heal: 2 },
    { cost: 113, starts: { shield: 6 } },
    { cost: 173, starts: { poison: 6 } },
    { cost: 229, starts: { recharge: 5 } },
  ];
  const applyEffects = (state) => ({
    ...state,
    boss: state.boss - (state.poison > 0 ? 3 : 0),
    mana: state.mana + (state.recharge > 0 ? 101 : 0),
    shield: state.shield - 1,
    poison: state.poison - 1,
    recharge: state.recharge - 1,
  });
  let best = Infinity;
  function play(before, spent) {
    const state = applyEffects({ ...before, points: before.points - 1 });
    if (state.boss <= 0) best = Math.min(best, spent);
    for (const { cost, hit = 0, heal = 0, starts = {} } of spells) {
      if (cost > state.mana || spent + cost >= best || state[Object.keys(starts)[0]] > 0) continue;
      const cast = { ...state, ...starts, mana: state.mana - cost, boss: state.boss - hit };
      const after = applyEffects(cast);
      after.points += heal - Math.max(1, damage - (cast.shield > 0 ? 7 : 0));
      if (after.boss <= 0) best = spent + cost;
      else if (after.points > 0) play(after, spent + cost);
    }
  }
  play({ points: 50, mana: 500, boss: bossPoints, shield: 0, poison: 0, recharge: 0 }, 0);
  return best;
}
