import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "../..");
export const DIST = join(root, "dist");
const SUB_PATH = "/some/sub-path/";
/** Generous, since it only ever runs out when a test fails. */
export const PATIENCE_MS = 60_000;

/** The module under Node, for tests to learn what the page should show. */
export const core = await (await import(join(root, "build/wasm/puzzlescope.mjs"))).default();

export const solve = (year, day, text, settings = "") =>
  core.solve(year, day, Buffer.from(text), settings);

export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to its path.`);
  return found;
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves dist/ on loopback under a sub-path, as the plainest of static hosts would.
 * `rewrite(name, bytes)` may change a file on its way out.
 */
export async function serve(rewrite = (_name, bytes) => bytes, folder = DIST) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const path = join(folder, name);
    if (!pathname.startsWith(SUB_PATH) || !existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    return response.end(rewrite(name, readFileSync(path)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const site = await serve();

export const launch = () =>
  chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });

let browser;
after(async () => (await browser)?.close());

/**
 * A test with a blank page in a new profile, 1400 by 900 unless Playwright's context `options`
 * say otherwise. It fails on any uncaught error and on any request beyond loopback.
 */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const context = await (
      await (browser ??= launch())
    ).newContext({
      viewport: { width: 1400, height: 900 },
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error()));
    context.on("request", (request) => {
      if (!/^(data:|(blob:)?http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        faults.push(new Error(`A request left the origin: ${request.url()}`));
      }
    });
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
    }
    if (faults.length > 0) throw faults[0];
  });
}

export const inputBox = (page) => page.getByRole("textbox", { name: "Puzzle input" });
export const answer = (page, part) => page.getByLabel(`Part ${part} answer`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const slider = (page) => page.getByRole("slider", { name: "Step", exact: true });

/** Waits until the picture is that of the text on screen. */
export const pictured = (page) => page.locator(".stage[aria-busy=false] canvas").first().waitFor();

/** Opens the site, with a link's fragment if given, and waits for its picture. */
export async function visit(page, fragment = "") {
  await page.goto(site.url + fragment);
  await pictured(page);
}

/** Pastes through the real clipboard, wherever the box's caret is. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await inputBox(page).press("ControlOrMeta+V");
}

export const waitForText = (locator, text) =>
  locator.filter({ hasText: new RegExp(`^${RegExp.escape(String(text))}$`) }).waitFor();

/** Waits until the page shows the answers of `solution`. */
export async function waitForAnswers(page, { part1, part2 }) {
  await waitForText(answer(page, 1), part1);
  if (part2) await waitForText(answer(page, 2), part2);
}

/** Pastes an input, and waits for the answers that the module gives it. */
export async function pasteAndSolve(page, year, day, text) {
  await paste(page, text);
  await waitForAnswers(page, solve(year, day, text));
}

export async function choosePuzzle(page, search) {
  await page.getByRole("button", { name: "All puzzles" }).click();
  await page.getByRole("dialog").getByRole("searchbox").fill(search);
  await page.locator(".cards button").click();
}

export const openTool = (page, name) => page.getByRole("tab", { name }).click();
export const waitForAlert = (page, hasText) =>
  page.getByRole("alert").filter({ hasText }).waitFor();
export const selectedRow = (page) => page.locator("tr[aria-current=true]");

/** A small maze with two best routes, as 2024 day 16 reads it. */
export const MAZE = "########\n#.....E#\n#.#.####\n#...#..#\n#.#.#..#\n#S.....#\n########\n";
