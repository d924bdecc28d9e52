// Fails when the site's HTML, script, style and WebAssembly together pass the budget.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 500_000;

const dist = join(import.meta.dirname, "../dist");
const files = globSync("**/*.{html,js,mjs,css,wasm}", { cwd: dist })
  .map((name) => ({ name, bytes: gzipSync(readFileSync(join(dist, name)), { level: 9 }).length }))
  .toSorted((a, b) => b.bytes - a.bytes);
const total = files.reduce((sum, { bytes }) => sum + bytes, 0);

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1).padStart(7)} KB`;
for (const { name, bytes } of files) console.log(`${kilobytes(bytes)}  ${name}`);
console.log(`${kilobytes(total)}  gzipped, of ${BUDGET_BYTES / 1000} KB allowed`);

if (files.length === 0) console.error("dist/ is empty: build the site first.");
if (total > BUDGET_BYTES) console.error("The site is over its budget.");
if (files.length === 0 || total > BUDGET_BYTES) process.exitCode = 1;
