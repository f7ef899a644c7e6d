// The loops that run a circuit down a board, as lines of code. `Loops` says what each is for.
import { type Circuit, type Gates, pairSum, rowSum } from "./circuits.ts";
import { NARROW, WIDE, type Width } from "./widths.ts";

export function block(head: string, body: string[], end = "}"): string[] {
  return [`${head} {`.trim(), ...body.map((line) => `  ${line}`), end];
}

function declare(width: Width, gates: Gates): string[] {
  return Object.entries(gates).map(([name, word]) => `const ${name} = ${width.named(word)};`);
}

/** Which of the rule's terms a circuit reads. */
function termsIn(circuit: Circuit): number[] {
  const terms: number[] = [];
  circuit("", "", "", (n) => `${terms.push(n)}`);
  return terms.sort((a, b) => a - b);
}

/** The last parameter of a function that reads the terms, if the circuit has any. */
function termsFor(circuit: Circuit): string {
  return termsIn(circuit).length ? "terms" : "_terms";
}

/**
 * The circuit as a function, which the narrow loops share. They always pass it the terms, so their
 * text is the same for every circuit, and compresses to little.
 */
export function fate(circuit: Circuit): string[] {
  const words = ["self", "p1", "p2", "p4", "r1", "r2"].map((name) => `${name}: number`).join(", ");
  const { next, ...gates } = circuit("self", "r1", "r2", NARROW.term);
  return block(
    `function fate(${words}, ${termsFor(circuit)}: Int32Array): number`,
    [...declare(NARROW, gates), `return ${next};`],
  );
}

/** Declares `next` for a row, given the row that is not in its pair. */
function nextOf(width: Width, circuit: Circuit, self: string, rest: string): string[] {
  // If V8 chose not to inline a call, every `bigint` in it would be allocated.
  if (width === WIDE) return declare(width, circuit(self, `${rest}1`, `${rest}2`, width.term));
  return [`const next = fate(${self}, p1, p2, p4, ${rest}1, ${rest}2, terms);`];
}

/** Declares a row, each cell's neighbours to the west and the east, and their sum. */
function row(width: Width, name: string, word: string, west: string, east: string): string[] {
  return declare(width, {
    [name]: word,
    [`${name}West`]: west,
    [`${name}East`]: east,
    ...rowSum(name),
  });
}

/**
 * Four rows are in hand in a round: `up` and `mid` from the round before, then `a` and `b`. These
 * are the words that are carried on, and what each is set to.
 */
const CARRIED = Object.entries({ up1: "a1", up2: "a2", mid1: "b1", mid2: "b2", mid: "b" });

function carrying(width: Width): { before: string[]; read: string[]; write: string[] } {
  const words = CARRIED.map(([name], n) => width.carried(name, n));
  return {
    before: words.flatMap((word) => word.declare),
    read: words.flatMap((word) => word.read),
    write: words.map((word, n) => `${word.target} = ${CARRIED[n][1]};`),
  };
}

export function sweep(width: Width, circuit: Circuit): string[] {
  const { before, read, write } = carrying(width);
  const rowAt = (name: string, at: string) => {
    const beside = (side: string) => `imul(${width.load32(`${at} + ${side} | 0`)}, ${side}Factor)`;
    const west = width.westOf(name, `${beside("west")} >>> 31`);
    return row(width, name, width.load(at), west, width.eastOf(name, beside("east")));
  };
  const output = (self: string, rest: string) => [
    ...nextOf(width, circuit, self, rest),
    width.store("at", "next & mask"),
  ];
  const work = [
    `const stride = ${width.offset("strip.stride")};`,
    `const west = ${width.offset("strip.west")};`,
    `const east = ${width.offset("strip.east")};`,
    "// These shift the cell to the west to the top bit, and that to the east to the last.",
    "const westFactor = strip.hasWest << 31 - strip.westBit;",
    "const eastFactor = strip.hasEast << strip.lastBit;",
    `const mask = ${width.mask("~(-2 << strip.lastBit)")};`,
    `const shift = ${width.offset("toAt")};`,
    `const stop = ${width.offset("toAt + end")};`,
    ...termsIn(circuit).flatMap(width.declareTerm),
    ...before,
    `let i = ${width.offset("start")};`,
    "// The first round only gathers sums, and the second writes over what it stored.",
    ...block("for (let at = i + shift | 0; at < stop;)", [
      "const j = i + stride | 0;",
      ...rowAt("a", "i"),
      ...rowAt("b", "j"),
      ...read,
      ...declare(width, pairSum("mid", "a")),
      ...block("", output("mid", "up")),
      "at = at + stride | 0;",
      ...block("if (at < stop)", output("a", "b")),
      ...write,
      "at = i + shift | 0;",
      "i = j + stride | 0;",
    ]),
  ];
  const terms = width === WIDE ? termsFor(circuit) : "terms";
  const parameters = `from, to, toAt, start, end, strip, ${terms}`;
  return block(`const ${width.name}: Sweep<${width.memory}> = (${parameters}) =>`, [
    "// No early return: V8 counts a call towards compiling by how far in it returns.",
    ...block("if (start < end)", work),
  ], "};");
}

/**
 * A loop down `rows` consecutive words, which hands each `next` to `store` with its index. It has
 * one running index, so that it needs few registers.
 */
function downWords(
  circuit: Circuit,
  rowAt: (name: string, at: string) => string[],
  store: (at: string) => string[],
): string[] {
  const { before, write } = carrying(NARROW);
  const output = (self: string, rest: string, at: string) =>
    block("", [...nextOf(NARROW, circuit, self, rest), ...store(`${at} + shift | 0`)]);
  return [
    "const shift = to - from - 2 | 0;",
    "const end = from + rows | 0;",
    ...before,
    ...block("for (let i = from | 0; i < end; i = i + 2 | 0)", [
      "const j = i + 1 | 0;",
      ...rowAt("a", "i"),
      ...rowAt("b", "j"),
      ...block("if (i > from)", [
        ...declare(NARROW, pairSum("mid", "a")),
        ...output("mid", "up", "i"),
        ...output("a", "b", "j"),
      ]),
      ...write,
    ]),
  ];
}

export function column(circuit: Circuit): string[] {
  const rowAt = (name: string, at: string) =>
    row(NARROW, name, `words[${at} | 0]`, `${name} << 1`, `${name} >>> 1`);
  return block(
    'const column: Loops["column"] = (words, from, to, rows, terms) =>',
    downWords(circuit, rowAt, (at) => [`words[${at}] = next;`]),
    "};",
  );
}

export function tile(circuit: Circuit): string[] {
  const rowAt = (name: string, at: string) => {
    const west = NARROW.westOf(name, `words[${at} + west | 0] >>> 31`);
    const east = NARROW.eastOf(name, `words[${at} + east | 0] << 31`);
    return row(NARROW, name, `words[${at} | 0]`, west, east);
  };
  const store = (at: string) => [
    `const change = next ^ words[${at}];`,
    `words[${at}] = next;`,
    "columns |= change;",
    "same = same << 1 | clz32(change) >> 5;",
  ];
  const parameters = "words, from, west, east, to, rows, changes, terms";
  return block(`const tile: Loops["tile"] = (${parameters}) =>`, [
    "let columns = 0;",
    "let same = -1;",
    ...downWords(circuit, rowAt, store),
    "changes[0] = columns;",
    "changes[1] = ~same;",
  ], "};");
}
