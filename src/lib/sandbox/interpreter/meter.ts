// Makes a WebAssembly module count its own steps. QuickJS asks whether to stop only once in 10,000
// turns of a script's loops, and never during a sort or a copy, so a few costly turns can take minutes.
// Counting every loop of the machine code bounds them all, alike on every device.
// The format: https://webassembly.github.io/spec/core/binary/

const SECTION = { globals: 6, exports: 7, code: 10 };
const OP = { loop: 0x03, branchTable: 0x0e, float32: 0x43, float64: 0x44, extended: 0xfc };
const EXTENDED = { copy: 10, fill: 11 };
const [GET, SET, CONST, SUBTRACT, SHIFT, LESS, END] = [0x23, 0x24, 0x41, 0x6b, 0x76, 0x48, 0x0b];
const TRAP_IF_TRUE = [0x04, 0x40, 0x00, END];
/** A changeable 32-bit number, which starts at its greatest value. */
const NEW_COUNTER = [0x7f, 1, CONST, 0xff, 0xff, 0xff, 0xff, 0x07, END];
/** Copying or filling 16 bytes is one step. */
const BYTES_SHIFT = 4;

/** How many whole numbers follow an instruction: the first and last opcode, and the count. */
const OPERANDS = [
  [0x02, 0x04, 1],
  [0x0c, 0x0d, 1],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x20, 0x26, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
] as const;
const operandCounts = new Uint8Array(256);
for (const [first, last, count] of OPERANDS) operandCounts.fill(count, first, last + 1);

class Reader {
  at = 0;
  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }
  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }
  number(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
  skipNumbers(count: number): void {
    for (let i = 0; i < count; i++) this.number();
  }
  take(length: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

type Piece = ArrayLike<number>;

const encode = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...encode(value >>> 7)];
const sizeOf = (pieces: Piece[]): number => pieces.reduce((sum, { length }) => sum + length, 0);
const sized = (pieces: Piece[]): Piece[] => [encode(sizeOf(pieces)), ...pieces];
const exportOf = (name: string, global: number): Piece[] => [
  ...sized([new TextEncoder().encode(name)]),
  [3, ...encode(global)],
];

function meterFunction(body: Reader, counter: number): Piece[] {
  const [steps, length] = [encode(counter), encode(counter + 1)];
  const charge = (cost: number[]): number[] =>
    [GET, steps, cost, SUBTRACT, SET, steps, GET, steps, CONST, 0, LESS, TRAP_IF_TRUE].flat();
  const pieces: Piece[] = [];
  let copied = 0;
  const insert = (at: number, code: number[]): void => {
    pieces.push(body.bytes.subarray(copied, at), code);
    copied = at;
  };

  body.skipNumbers(body.number() * 2);
  while (!body.isDone) {
    const start = body.at;
    const op = body.byte();
    body.skipNumbers(operandCounts[op] ?? 0);
    if (op === OP.loop) insert(body.at, charge([CONST, 1]));
    else if (op === OP.branchTable) body.skipNumbers(body.number() + 1);
    else if (op === OP.float32) body.take(4);
    else if (op === OP.float64) body.take(8);
    else if (op === OP.extended) {
      const kind = body.number();
      if (kind !== EXTENDED.copy && kind !== EXTENDED.fill) continue;
      body.skipNumbers(kind === EXTENDED.copy ? 2 : 1);
      const cost = [GET, ...length, CONST, BYTES_SHIFT, SHIFT];
      insert(start, [SET, ...length, ...charge(cost), GET, ...length]);
    }
  }
  return sized([...pieces, body.bytes.subarray(copied)]);
}

/** What a metered module exports besides its own. It traps once `steps` falls below zero. */
export interface Meter {
  steps: WebAssembly.Global;
  /** The C stack's pointer, which a trap leaves where it was. */
  stack: WebAssembly.Global;
}

export function metered(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const module = new Reader(wasm);
  let pieces: Piece[] = [module.take(8)];
  let counter = 0;
  while (!module.isDone) {
    const id = module.byte();
    const section = new Reader(module.take(module.number()));
    const count = section.number();
    const items = section.bytes.subarray(section.at);
    let content: Piece[] = [section.bytes];
    if (id === SECTION.globals) {
      counter = count;
      content = [encode(count + 2), items, NEW_COUNTER, NEW_COUNTER];
    } else if (id === SECTION.exports) {
      content = [encode(count + 2), items, ...exportOf('steps', counter), ...exportOf('stack', 0)];
    } else if (id === SECTION.code) {
      content = [encode(count)];
      while (!section.isDone)
        content.push(...meterFunction(new Reader(section.take(section.number())), counter));
    }
    pieces = [...pieces, [id], ...sized(content)];
  }

  const result = new Uint8Array(sizeOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    result.set(piece, at);
    at += piece.length;
  }
  return result;
}
