import assert from "node:assert/strict";
import {
  cpSync,
  globSync,
  mkdtempDisposableSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  DIST,
  MAZE,
  pageTest,
  pasteAndSolve,
  pictured,
  serve,
  solve,
  visit,
  waitForAnswers,
} from "./support.ts";

const WITH_SERVICE_WORKER = { serviceWorkers: "allow" };

async function visitAndCache(page, host) {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Runs in the page or a worker. Resolves when every way of sending has been tried. */
const sendTo = (url) =>
  Promise.allSettled([
    fetch(url, { mode: "no-cors", method: "POST", body: "an input" }),
    import(`${url}?script`),
    new Promise((end) => {
      const request = new XMLHttpRequest();
      request.addEventListener("loadend", end);
      request.open("GET", url);
      request.send();
    }),
    new Promise((end) => new WebSocket(url.replace("http", "ws")).addEventListener("error", end)),
  ]).then(() => {});

pageTest("neither the page nor any of its workers can reach another origin", async (page) => {
  let connections = 0;
  await using elsewhere = createServer((_, response) => response.end()).unref();
  elsewhere.on("connection", () => connections++);
  await new Promise((listening) => elsewhere.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${elsewhere.address().port}/`;

  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  assert.ok(page.workers().length > 0);
  for (const sender of [page, ...page.workers()]) await sender.evaluate(sendTo, url);
  assert.equal(connections, 0);

  // The same calls do arrive from a page that has no policy.
  await page.goto((await serve(() => "")).url);
  await page.evaluate(sendTo, url);
  assert.ok(connections > 0);
});

pageTest(
  "after one visit, the site works with its host gone",
  async (page) => {
    const host = await serve();
    await visitAndCache(page, host);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    host.close();
    await page.reload();
    await pasteAndSolve(page, 2024, 16, MAZE);
    await pictured(page);
    await button(page, "Use the dark theme").click();
    await page.getByRole("button", { name: "All puzzles" }).click();
    await page
      .getByRole("dialog")
      .locator("img")
      .first()
      .evaluate((image) => image.decode());
  },
  WITH_SERVICE_WORKER,
);

pageTest(
  "a new release replaces the cached one once its page has closed, and keeps the inputs",
  async (first) => {
    // The next release has another page, and other names for its script and its module.
    using next = mkdtempDisposableSync(join(tmpdir(), "release-"));
    using served = mkdtempDisposableSync(join(tmpdir(), "served-"));
    const renamed = (text) => text.replaceAll(/\b(index|puzzlescope)-(?=[\w-]{8}\.)/g, "$1-next-");
    cpSync(DIST, served.path, { recursive: true });
    cpSync(DIST, next.path, { recursive: true });
    for (const name of globSync("**/*.*", { cwd: next.path })) {
      const path = join(next.path, renamed(name));
      renameSync(join(next.path, name), path);
      if (!/\.(html|js)$/.test(name)) continue;
      const text = renamed(readFileSync(path, "utf8"));
      writeFileSync(path, text.replace(/(url:"index\.html",revision:")/, "$1next"));
    }

    const host = await serve(undefined, served.path);
    await visitAndCache(first, host);
    await pasteAndSolve(first, 2024, 16, MAZE);
    rmSync(served.path, { recursive: true });
    cpSync(next.path, served.path, { recursive: true });
    await first.evaluate(async () => {
      window.registration = await (await navigator.serviceWorker.ready).update();
    });
    await first.waitForFunction(() => window.registration.waiting);
    await first.reload();
    await waitForAnswers(first, solve(2024, 16, MAZE));
    assert.equal(await first.locator("script[src*=next]").count(), 0);

    // A page outside the site's folder is no client of the old release, so it can watch it go.
    const page = await first.context().newPage();
    await page.route("**/outside", (route) => route.fulfill({ contentType: "text/html" }));
    await page.goto(new URL("/outside", host.url).href);
    await page.evaluate(async (scope) => {
      window.next = (await navigator.serviceWorker.getRegistration(scope)).waiting;
    }, host.url);
    await first.close();
    await page.waitForFunction(() => window.next.state === "activated");

    host.close();
    await page.goto(host.url);
    await waitForAnswers(page, solve(2024, 16, MAZE));
    assert.equal(await page.locator("script[src*=next]").count(), 1);
    const modules = await page.evaluate(async () => {
      const cached = await (await caches.open((await caches.keys())[0])).keys();
      return cached.map(({ url }) => url).filter((url) => url.includes(".wasm"));
    });
    assert.ok(modules.length > 0 && modules.every((url) => url.includes("-next-")));
  },
  WITH_SERVICE_WORKER,
);
