import { createCanvas, loadImage } from "@napi-rs/canvas";
import { hash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const OPENING_SAMPLE = { puzzle: "2024-16", seed: 1 };
/** src/tsconfig.json and src/preflight.ts go with these. */
const BROWSERS = ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox115"];
const ICON_SIZE = 512;

const fromRoot = (path: string) => resolve(import.meta.dirname, "..", path);

/** Adds the gallery's thumbnails, and the icon as the bitmap that installing needs. */
const pictures: Plugin = {
  name: "pictures",
  async generateBundle() {
    const emit = (fileName: string, source: Buffer) =>
      this.emitFile({ type: "asset", fileName, source });
    for (const path of globSync(fromRoot("build/thumbnails/*.webp"))) {
      emit(`thumbnails/${basename(path)}`, readFileSync(path));
    }
    const canvas = createCanvas(ICON_SIZE, ICON_SIZE);
    canvas.getContext("2d").drawImage(await loadImage(fromRoot("site/public/icon.svg")), 0, 0);
    emit(`icon-${ICON_SIZE}.png`, await canvas.encode("png"));
  },
};

/** Puts src/preflight.ts in the page itself, and allows that one inline script by its hash. */
const preflight: Plugin = {
  name: "preflight",
  async transformIndexHtml(html) {
    const path = fromRoot("site/src/preflight.ts");
    const { code } = await transformWithOxc(readFileSync(path, "utf8"), path, { target: "es2015" });
    return {
      html: html.replace("PREFLIGHT_HASH", `'sha256-${hash("sha256", code, "base64")}'`),
      tags: [{ tag: "script", children: code, injectTo: "body" }],
    };
  },
};

/** A new release waits until every tab of the old one has closed, so the two never mix. */
const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*.*"],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

export default defineConfig({
  base: "./",
  define: { OPENING_SAMPLE },
  resolve: {
    alias: [
      { find: /^.*\/wasm\/(puzzlescope\.(mjs|wasm))/, replacement: fromRoot("build/wasm/$1") },
    ],
  },
  // The module's loader imports "module" only when it runs under Node.
  worker: { format: "es", rolldownOptions: { external: ["module"] } },
  build: {
    outDir: fromRoot("dist"),
    target: BROWSERS,
    emptyOutDir: true,
    modulePreload: { polyfill: false },
  },
  plugins: [pictures, preflight, offline],
});
