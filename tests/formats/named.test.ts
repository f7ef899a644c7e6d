import { assertEquals } from "@std/assert";
import { identify, parseLevel, parsePattern, PATTERN_NAMES, simulate } from "automation-grid";

const level = (seed, generations = 40) => parseLevel({ seed, generations });

/** Cells, period, and the move in one period. */
const REPEATING = {
  "block": [4, 1],
  "beehive": [6, 1],
  "loaf": [7, 1],
  "boat": [5, 1],
  "ship": [6, 1],
  "tub": [4, 1],
  "pond": [8, 1],
  "eater": [7, 1],
  "blinker": [3, 2],
  "toad": [6, 2],
  "beacon": [8, 2],
  "clock": [6, 2],
  "pulsar": [48, 3],
  "figure-eight": [18, 8],
  "pentadecathlon": [12, 15],
  "glider": [5, 4, 1, 1],
  "lightweight-spaceship": [9, 4, -2, 0],
  "middleweight-spaceship": [11, 4, -2, 0],
  "heavyweight-spaceship": [13, 4, -2, 0],
};

/** Populations by generation, on the unbounded plane. */
const GROWING = {
  "t-tetromino": { 0: 4, 9: 12, 10: 12 },
  "r-pentomino": { 0: 5, 821: 319, 1103: 116 },
  "b-heptomino": { 0: 7, 148: 28 },
  "pi-heptomino": { 0: 7, 173: 55 },
  "diehard": { 0: 7, 129: 2, 130: 0 },
  "acorn": { 0: 7, 5206: 633 },
  "gosper-glider-gun": { 0: 36, 30: 41, 60: 46, 300: 86 },
  "replicator": { 0: 12, 12: 24, 24: 24, 36: 48 },
};

Deno.test("every named pattern has a known behaviour below", () => {
  assertEquals(PATTERN_NAMES, Object.keys({ ...REPEATING, ...GROWING }));
});

for (const [name, known] of Object.entries(REPEATING)) {
  Deno.test(`${name} repeats as it is known to`, () => {
    const [cells, period, dx = 0, dy = 0] = known, found = identify(level(name));
    assertEquals(
      [parsePattern(name).cells.length, found.from, found.period, found.dx ?? 0, found.dy ?? 0],
      [cells, 0, period, dx, dy],
    );
  });
}

for (const [name, known] of Object.entries(GROWING)) {
  Deno.test(`${name} has its known populations`, () => {
    const generations = Object.keys(known).map(Number);
    const history = simulate(level(name, generations.at(-1)));
    assertEquals(generations.map((g) => history.populationAt(g)), Object.values(known));
  });
}

Deno.test("the eater eats a glider and is whole again", () => {
  const level = parseLevel({ seed: "glider@0,0", fixed: "eater@6,6" });
  assertEquals(simulate(level).cellsAt(40), [...level.fixed]);
});

Deno.test("a name is found whatever its case and punctuation, or by an alias", () => {
  for (
    const [name, ...spellings] of [
      ["gosper-glider-gun", "Gosper glider gun", "GOSPER_GLIDER_GUN", " gospergun\n"],
      ["r-pentomino", "R‑pentomino", "rpentomino"],
      ["lightweight-spaceship", "LWSS"],
      ["eater", "Eater 1"],
    ]
  ) for (const text of spellings) assertEquals(parsePattern(text).name, name);
});
