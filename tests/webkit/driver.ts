// WebKitGTK on a virtual screen, driven by the few WebDriver commands that the tests need.
// https://www.w3.org/TR/webdriver2/

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findProgram, PATIENCE_MS } from "../browser/support.ts";

const POLL_MS = 25;
export const CONTROL = "\uE009";

/** Repeats `attempt` until it stops throwing, and throws its last error if it never does. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(POLL_MS);
  }
}

async function freePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

function start(stack, program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  const exited = once(child, "exit");
  stack.defer(() => {
    child.kill();
    return exited;
  });
  return child;
}

export async function launchWebKit() {
  await using stack = new AsyncDisposableStack();
  const home = await mkdtemp(join(tmpdir(), "puzzlescope-"));
  // The browser's helper processes may write there for a moment after it has closed.
  stack.defer(() => eventually(() => rm(home, { recursive: true, force: true })));
  const screen = start(
    stack,
    findProgram("XVFB", ["Xvfb"]),
    ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const port = await freePort();
  start(stack, findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), [`--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${Number(display)}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  stack.defer(() => send("DELETE", `/session/${sessionId}`));
  const command = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  await command("window/rect", { width: 1400, height: 900 });

  return Object.assign(stack.move(), {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    /** Elements come back as handles, which later calls accept. */
    evaluate: (work, ...args) =>
      command("execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: (element) => command(`element/${Object.values(element)[0]}/click`),
    /** Holds the keys down together. */
    press(...keys) {
      const actions = [
        ...keys.map((value) => ({ type: "keyDown", value })),
        ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
      ];
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  });
}
