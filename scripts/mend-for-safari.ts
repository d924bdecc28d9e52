// Usage: node scripts/mend-for-safari.ts FILE.wasm
//
// Gives every function of a linked module a v128 local, in place.
//
// Safari saves a function's values for a `catch` in slots whose size depends on whether that
// function uses SIMD. When its optimiser inlines one kind of function into the other, thrower and
// catcher disagree on the size, and the catcher goes on with garbage
// (https://bugs.webkit.org/show_bug.cgi?id=301380). An unused v128 local makes every function the
// same kind. wasm-opt would remove it, so this must be the last step of a build.

import { readFileSync, writeFileSync } from "node:fs";

// https://webassembly.github.io/spec/core/binary/modules.html
const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;
const V128 = 0x7b;

class Reader {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  get rest(): Buffer {
    return this.#rest;
  }

  take(count: number): Buffer {
    const taken = this.#rest.subarray(0, count);
    this.#rest = this.#rest.subarray(count);
    return taken;
  }

  byte(): number {
    return this.take(1).readUint8();
  }

  /** Unsigned LEB128. */
  number(): number {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  sized(): Buffer {
    return this.take(this.number());
  }

  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }
}

const number = (value: number): Buffer =>
  value < 128 ? Buffer.of(value) : Buffer.of(128 + (value % 128), ...number(value >>> 7));
const sized = (bytes: Buffer) => Buffer.concat([number(bytes.length), bytes]);
const list = (items: Buffer[]) => Buffer.concat([number(items.length), ...items]);

function mendFunction(body: Buffer): Buffer {
  const reader = new Reader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.byte() }));
  if (locals.some(({ type }) => type === V128)) return body;
  // Last, so that the other locals keep their indices.
  locals.push({ count: 1, type: V128 });
  const declared = list(locals.map(({ count, type }) => Buffer.of(...number(count), type)));
  return Buffer.concat([declared, reader.rest]);
}

function mendCode(section: Buffer): Buffer {
  const reader = new Reader(section);
  return list(reader.list(() => sized(mendFunction(reader.sized()))));
}

function mendModule(module: Buffer): Buffer<ArrayBuffer> {
  const reader = new Reader(module);
  const pieces = [reader.take(PREAMBLE_BYTES)];
  while (reader.rest.length > 0) {
    const id = reader.byte();
    const section = reader.sized();
    pieces.push(Buffer.of(id), sized(id === CODE_SECTION ? mendCode(section) : section));
  }
  return Buffer.concat(pieces);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const path = process.argv[2] ?? fail("Usage: node scripts/mend-for-safari.ts FILE.wasm");
const original = readFileSync(path);
if (!WebAssembly.validate(original)) fail(`${path} is not a WebAssembly module.`);
const mended = mendModule(original);
if (!WebAssembly.validate(mended)) fail(`${path} has locals of a type that cannot be read here.`);
writeFileSync(path, mended);
