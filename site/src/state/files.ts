import { signal } from "@preact/signals";
import { catalogue, type Core, Engine, type Timed } from "../engine/engine.ts";
import { type Draft, problemOf } from "./draft.ts";
import { act } from "./inputs/store.ts";
import { shelve } from "./inputs/tab.ts";
import { open, openText, read } from "./navigation.ts";
import { complain } from "./notice.ts";
import { detect, weigh } from "./placing.ts";
import { dialog } from "./view.ts";

export interface NamedFile {
  file: File;
  /** With its folders, which can settle the puzzle. */
  path: string;
}

export interface FileResult extends NamedFile {
  puzzle?: string;
  candidates?: string[];
  solution?: Timed;
  fault?: string;
}

const MAX_FILES = 1000;
const MIB = 2 ** 20;

export const fileResults = signal<FileResult[]>([]);
/** The file being solved, or -1. */
export const fileInHand = signal(-1);

const engine = new Engine();

/** Why a file is not read, or "". */
function refusal({ size }: File) {
  const limit = catalogue.value.maxInputBytes;
  return size > limit ? `Too large: inputs can be at most ${limit / MIB} MiB.` : "";
}

async function readText(core: Core, file: File): Promise<{ text?: string; fault?: string }> {
  if (refusal(file)) return { fault: refusal(file) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? { text: await core.decode(new Uint8Array(bytes)) } : { fault: "Cannot be read." };
}

/** Says why when it gives no text. */
export async function readFile({ file, path }: NamedFile) {
  const { text, fault } = (await read((core) => readText(core, file))) ?? {};
  if (fault) complain(`${path} was not opened. ${fault}`);
  return text;
}

/** Without a puzzle, it is detected. */
export async function openFile(given: NamedFile, puzzle?: string) {
  const text = await readFile(given);
  if (text === undefined) return;
  if (puzzle) open({ puzzle, text, settings: {}, origin: "own", name: given.path });
  else openText(text, given.path);
}

/** A file that solves joins its puzzle's list. */
async function solveFile(core: Core, { file, path }: NamedFile): Promise<Partial<FileResult>> {
  const { text, fault } = await readText(core, file);
  if (text === undefined) return { fault };
  const { ids, sure, message } = await detect(core, text, path);
  const [puzzle] = ids;
  if (!puzzle) return { fault: message };
  if (!sure) return { candidates: ids };
  const input: Draft = { puzzle, text, settings: {}, origin: "own", name: path };
  const solution = await core.solve(problemOf(input));
  const { error } = solution;
  if (error) return { puzzle, fault: `Line ${error.line}: ${error.message}` };
  const evidence = await weigh(core, input, solution);
  act((tab, now) => shelve(tab, now, input, evidence));
  return { puzzle, solution };
}

async function solveFrom(index: number) {
  const named = fileResults.value[index];
  fileInHand.value = named ? index : -1;
  if (!named) return;
  const finish = (result: Partial<FileResult>) => {
    fileResults.value = fileResults.value.with(index, { ...named, ...result });
    void solveFrom(index + 1);
  };
  const result = await engine.run((core) => solveFile(core, named), {
    onTrap: (fault) => finish({ fault }),
  });
  if (result) finish(result);
}

export function stopFiles() {
  engine.cancel();
  fileInHand.value = -1;
}

const isClutter = (path: string) => /(^|\/)(\.[^/]*|node_modules)\/|\/\.[^/]*$/.test(path);

export function openFiles(given: NamedFile[]) {
  const files = given.filter(({ path }) => !isClutter(path));
  if (files.length === 0) return complain("There is no file to open there.");
  if (files.length === 1) return void openFile(files[0]!);
  if (files.length > MAX_FILES) return complain(`Too many files: the limit is ${MAX_FILES}.`);
  fileResults.value = files.toSorted((a, b) =>
    a.path.localeCompare(b.path, "en", { numeric: true }),
  );
  dialog.value = "files";
  void solveFrom(0);
}

export const named = (file: File) => ({ file, path: file.webkitRelativePath || file.name });

async function collect(entry: FileSystemEntry, found: NamedFile[]) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    if (!isClutter(path)) found.push({ file, path });
  } else if (!isClutter(`${path}/`)) {
    const folder = (entry as FileSystemDirectoryEntry).createReader();
    while (found.length <= MAX_FILES) {
      const entries = await new Promise<FileSystemEntry[]>((...ends) =>
        folder.readEntries(...ends),
      );
      if (entries.length === 0) break;
      for (const inner of entries) await collect(inner, found);
    }
  }
}

/** Opens dropped or pasted files and folders. */
export async function openTransfer({ items }: DataTransfer) {
  // The items are gone once the event has been handled.
  const dropped = Array.from(items, (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const found: NamedFile[] = [];
  try {
    for (const [entry, file] of dropped) {
      if (entry?.isDirectory) await collect(entry, found);
      else if (file) found.push(named(file));
    }
  } catch {
    return complain("That folder cannot be read.");
  }
  openFiles(found);
}
