// Makes a list of calls on the module. Both engines run this file, so it uses nothing from Node.

/** Scenes are large, so their arrays are compared by a checksum. */
function summarise(_key, value) {
  if (!ArrayBuffer.isView(value)) return value;
  let sum = 0;
  for (const byte of new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) {
    sum = (Math.imul(sum, 31) + byte) | 0;
  }
  return `${value.length} values, checksum ${sum}`;
}

/** An argument `{ latin1 }` stands for bytes, one to a character. */
function revive(argument) {
  if (argument?.latin1 === undefined) return argument ?? undefined;
  return Uint8Array.from(argument.latin1, (character) => character.charCodeAt(0));
}

/** Takes `[name, ...arguments]`, and gives what the call returned or threw as one line of text. */
export function replay(core, [name, ...args]) {
  try {
    const result = core[name](...args.map(revive));
    return JSON.stringify(result ?? null, summarise);
  } catch (error) {
    return JSON.stringify({ threw: String(error) });
  }
}
