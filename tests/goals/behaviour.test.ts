import { assert, assertEquals, assertThrows } from "@std/assert";
import { LevelError, levelKeys, parseLevel, Puzzle, simulate } from "automation-grid";
import * as fc from "fast-check";
import { finish } from "../../src/base/job.ts";
import { inEnglish } from "../../src/base/template.ts";
import { Outcome } from "../../src/goals/outcome.ts";
import { markingOf } from "../../src/goals/predict.ts";
import { GOAL_WORDS, instructionsOf } from "../../src/goals/registry.ts";
import { fingerprint } from "../../src/level/fingerprint.ts";
import { levelOf, placeableIn, smallestWins, winOf } from "../solver/every-seed.ts";
import { BEHAVIOURS } from "../solver/small-levels.ts";

const say = ({ key, values }) => inEnglish(GOAL_WORDS)(key, values);

function outcomeOf(keys) {
  const level = parseLevel({ size: 20, ...keys });
  const outcome = new Outcome(level, simulate(level), level.seed);
  finish(outcome.judging());
  return outcome;
}

for (const [name, levels] of Object.entries(BEHAVIOURS)) {
  Deno.test(`the win comes when the reference says: ${name}`, async () => {
    let won = 0;
    const agrees = (terms, picks, generations) => {
      const plain = { ...terms, generations, budget: Infinity };
      const seeds = picks.map((pick) => placeableIn(plain).filter((_, i) => pick >> i & 1));
      for (const seed of [...seeds, ...smallestWins(terms).slice(0, 2)]) {
        const { solvedAt } = new Puzzle(levelOf({ ...plain, seed }));
        assertEquals(solvedAt, winOf(plain, seed));
        if (solvedAt !== null) won++;
      }
    };
    const picks = fc.array(fc.noBias(fc.nat(4095)), { minLength: 8, maxLength: 8 });
    const generations = fc.integer({ min: 4, max: 9 });
    await fc.assert(fc.property(levels, picks, generations, agrees), { seed: 1, numRuns: 40 });
    assert(won >= 3, `${won} wins`);
  });
}

Deno.test("known patterns win at their first repeat, and a near miss says why", () => {
  const open = { edges: "open" };
  for (
    const [goal, seed, more, solvedAt, text] of [
      ["still-life", "beehive", { population: 6 }, 1, "This never changes."],
      [
        "still-life",
        "block",
        { population: "6-" },
        null,
        "4 cells at generation 1; you need at least 6.",
      ],
      ["still-life", "blinker", {}, null, "every 2 generations; you need it to keep still."],
      ["oscillator", "pulsar", { period: 3 }, 3, "This repeats every 3 generations."],
      ["oscillator", "toad", { period: 3 }, null, "This repeats every 2 generations; you need 3."],
      [
        "oscillator",
        "t-tetromino",
        { population: "6-10" },
        null,
        "12 cells at generation 11; you need 6 to 10.",
      ],
      ["oscillator", "block", {}, null, "you need it to change and come back."],
      ["oscillator", "r-pentomino", open, null, "By generation 40, this has not settled"],
      ["spaceship", "glider@17,17", open, 4, "This travels, and repeats every 4 generations."],
      ["spaceship", "glider@17,17", { edges: "wrap", period: 4 }, 4, "This travels"],
      ["spaceship", "glider", { ...open, period: 2 }, null, "every 4 generations; you need 2."],
      ["spaceship", "blinker", open, null, "you need it to travel."],
      ["spaceship", "glider@9,9 block@0,0", open, null, "has not settled or repeated"],
      ["last", "diehard", { ...open, generations: 129 }, 129, "all the way to generation 129."],
      ["last", "diehard", { ...open, generations: 130 }, null, "last until generation 130."],
      ["last", "0,0:500,499", { size: 501 }, null, "This grows past 250,000 cells"],
      ["last", "glider", {}, null, "repeats itself at generation 4; you need it to last until 40."],
    ]
  ) {
    const outcome = outcomeOf({ goal, seed, ...more });
    assertEquals(outcome.solvedAt, solvedAt, `${goal} ${seed}`);
    assert(say(outcome.progress).includes(text), say(outcome.progress));
  }
  const dead = outcomeOf({ goal: "still-life", seed: "1,1" });
  assertEquals([dead.solvedAt, dead.diesAt, dead.progress], [null, 1, undefined]);
});

Deno.test("a prediction is marked, and its marks never come to life", () => {
  const keys = { goal: "predict", size: 5, generations: 1, fixed: "1,2:3,2" };
  const level = parseLevel({ ...keys, seed: "2,1 2,2 1,2" });
  const last = simulate(level).frameAt(1);
  const marking = Object.values(markingOf(level, level.seed, last)).map((cells) => [...cells]);
  assertEquals(marking, [[[2, 1], [2, 2]], [[2, 3]], [[1, 2]]]);
  assertEquals(
    say(outcomeOf({ ...keys, seed: level.seed }).progress),
    "2 right, 1 missed, 1 wrong.",
  );
  assertEquals([level.forecast, new Puzzle(level).solvedAt], ["off", null]);
  assertEquals(outcomeOf({ ...keys, seed: "2,1:2,3" }).solvedAt, 1);
  assertEquals(outcomeOf({ ...keys, seed: "2,1", zone: "0,0:4,1" }).solvedAt, 1);
  assertEquals(outcomeOf({ ...keys, fixed: "1,1", generations: 3 }).solvedAt, 3);
  assert(parseLevel({ ...keys, fixed: "1,1", generations: 3, solution: "b!" }).solution.isEmpty);
});

Deno.test("the instructions name the period and the population", () => {
  const level = parseLevel({ goal: "oscillator", period: 3, population: "40 - 80" });
  assertEquals(instructionsOf(level).map(say), [
    "Make an oscillator: a pattern that comes back every 3 generations.",
    "It must end with 40 to 80 cells.",
  ]);
});

Deno.test("the keys read back, and those that change the play change the fingerprint", () => {
  const prints = new Set();
  const changes = [{}, { period: "3" }, { population: "6" }, { population: "6-" }, {
    pieces: "boat",
  }];
  for (const keys of changes) {
    const level = parseLevel({ goal: "oscillator", ...keys, forecast: "OFF" });
    const written = levelKeys(level);
    assertEquals(written, { ...written, ...keys, forecast: "off" });
    assertEquals(levelKeys(parseLevel(written)), written);
    prints.add(fingerprint(level));
  }
  prints.add(fingerprint(parseLevel({ goal: "oscillator" })));
  assertEquals(prints.size, changes.length);
});

Deno.test("terms that do not suit the goal are refused by name", () => {
  for (
    const [keys, key] of [
      [{ goal: "spaceship" }, "edges"],
      [{ goal: "still-life", period: 2 }, "period"],
      [{ goal: "oscillator", period: 1 }, "period"],
      [{ goal: "oscillator", period: 0 }, "period"],
      [{ goal: "oscillator", period: 41 }, "period"],
      [{ goal: "last", generations: "endless" }, "generations"],
      [{ goal: "last", population: "9-3" }, "population"],
      [{ goal: "last", population: "-3" }, "population"],
      [{ population: 3 }, "population"],
      [{ goal: "clear", fixed: "block", population: 3 }, "population"],
      [{ goal: "predict" }, "goal"],
      [{ goal: "predict", fixed: "block", generations: 0 }, "generations"],
      [{ goal: "predict", fixed: "block", pieces: "block" }, "pieces"],
      [{ forecast: "later" }, "forecast"],
    ]
  ) assertEquals(assertThrows(() => parseLevel(keys), LevelError).key, key, JSON.stringify(keys));
});
