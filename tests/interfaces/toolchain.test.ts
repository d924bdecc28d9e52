// scripts/toolchain.sh on made-up systems: every program that could install anything is a stand-in.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const root = join(import.meta.dirname, "../..");
const HARMLESS = [
  "bash",
  "cat",
  "cksum",
  "getconf",
  "grep",
  "ln",
  "mkdir",
  "readlink",
  "rm",
  "sed",
];
const harmless = execFileSync("bash", ["--norc", "-c", `type -P ${HARMLESS.join(" ")}`], {
  encoding: "utf8",
}).split("\n");

const uname = (system) =>
  `if [ "$1" = -s ]; then echo ${system.split(" ")[0]}; else echo ${system}; fi`;
const LINUX = {
  uname: uname("Linux x86_64"),
  id: "echo 1000",
  conda: 'while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2"',
  npx: "",
  node: "echo /playwright/chrome",
};

/** apt with these packages, each with its dependencies and the program that it brings. */
const apt = (packages) => ({
  "apt-cache": `case $2 in ${Object.entries(packages)
    .map(
      ([name, { depends = "libc6" }]) =>
        `${name}) echo "Package: $2"; echo "Depends: ${depends}";;`,
    )
    .join(" ")} *) exit 100;; esac`,
  "apt-get": `for word; do case $word in ${Object.entries(packages)
    .map(([name, { program = name }]) => `${name}) ln -s npx "$PATH/${program}";;`)
    .join(" ")} esac; done`,
});
const ROOT = { id: "echo 0" };
const UBUNTU = apt({
  "chromium-browser": { depends: "snapd" },
  firefox: { depends: "snapd" },
  "libjavascriptcoregtk-bin": { program: "jsc" },
  "webkit2gtk-driver": { program: "WebKitWebDriver" },
  xvfb: { program: "Xvfb" },
});

/** Runs `commands` as ./run would. A program is a line of shell, or a link's `{ target }`. */
function on(programs, commands) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "puzzlescope-"));
  const [bin, log] = ["bin", "log"].map((name) => join(folder.path, name));
  mkdirSync(bin);
  writeFileSync(log, "");
  HARMLESS.forEach((name, index) => symlinkSync(harmless[index], join(bin, name)));
  for (const [name, body] of Object.entries({ ...LINUX, ...programs })) {
    const script = `#!${harmless[0]}\necho "${name} $*" >>"${log}"\n${body}\n`;
    if (body.target) symlinkSync(body.target, join(bin, name));
    else writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  const { status, stdout, stderr } = spawnSync(
    "bash",
    ["--norc", "-c", `set -euo pipefail; . scripts/toolchain.sh; ${commands}`],
    {
      cwd: root,
      env: { PATH: bin, PUZZLESCOPE_TOOLCHAIN: join(folder.path, "tools") },
      encoding: "utf8",
    },
  );
  const relative = (text) => text.replaceAll(`${folder.path}/`, "");
  return { status, stdout: relative(stdout), stderr, calls: relative(readFileSync(log, "utf8")) };
}

const BROWSERS = 'use_browsers; echo "$CHROMIUM" "$FIREFOX"';
const FETCHED = "/playwright/chrome tools/firefox/bin/firefox\n";

test("conda is asked for the pinned packages, from conda-forge alone", () => {
  const { status, calls } = on({}, "install_environment main environment.yml");
  const pins = readFileSync(join(root, "environment.yml"), "utf8").match(/\S+=\S+/g);
  assert.equal(status, 0);
  assert.ok(calls.includes(`--override-channels --channel conda-forge ${pins.join(" ")}\n`), calls);
});

test("Arm Linux is told so in one line, and nothing is installed", () => {
  const { status, stderr, calls } = on({ uname: uname("Linux aarch64") }, "use_toolchain");
  assert.equal(status, 1);
  assert.match(stderr, /^.*no Emscripten for Arm Linux\.\n$/);
  assert.doesNotMatch(calls, /conda|npm/);
});

test("the system's browsers are used, or installed from Debian by root", () => {
  assert.equal(on({ chromium: "", firefox: "" }, BROWSERS).stdout, "bin/chromium bin/firefox\n");
  const debian = apt({ chromium: {}, "firefox-esr": {} });
  assert.equal(on({ ...debian, ...ROOT }, BROWSERS).stdout, "bin/chromium bin/firefox-esr\n");
  assert.equal(on(debian, BROWSERS).stdout, FETCHED);
});

test("Ubuntu's snaps are neither used nor installed", () => {
  const snaps = {
    snap: "",
    chromium: { target: "./snap" },
    "chromium-browser": "exec /snap/bin/chromium",
    firefox: "exec /snap/bin/firefox",
  };
  assert.equal(on({ ...UBUNTU, ...snaps }, BROWSERS).stdout, FETCHED);
  assert.match(on({ ...snaps, "google-chrome": "" }, BROWSERS).stdout, /^bin\/google-chrome /);
  const { stdout, calls } = on({ ...UBUNTU, ...ROOT }, BROWSERS);
  assert.equal(stdout, FETCHED);
  assert.doesNotMatch(calls, /apt-get install/);
  assert.match(calls, /install-deps chromium/);
});

test("root gets WebKit from apt, and others are told what to install", () => {
  const packages = "libjavascriptcoregtk-bin webkit2gtk-driver xvfb";
  const asRoot = on({ ...UBUNTU, ...ROOT }, "use_webkit; use_webkit");
  assert.equal(asRoot.status, 0);
  assert.deepEqual(asRoot.calls.match(/apt-get install.*/g), [
    `apt-get install -y -qq ${packages}`,
  ]);
  const asUser = on(UBUNTU, "use_webkit");
  assert.equal(asUser.status, 1);
  assert.match(asUser.stderr, new RegExp(`^.*sudo apt-get install ${packages}\n$`));
  assert.doesNotMatch(asUser.calls, /apt-get/);
});
