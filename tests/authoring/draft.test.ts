import { assert, assertEquals, assertMatch } from "@std/assert";
import { CellSet, generate, levelKeys, parseLevel, simulate } from "automation-grid";
import * as fc from "fast-check";
import { bytesOf, draftOf, sameDraft, SETTINGS } from "../../src/authoring/draft.ts";
import { asSwitch, objectAt, withMarkKey, withNewMark } from "../../src/authoring/marks.ts";
import * as paint from "../../src/authoring/paint.ts";
import { planOf } from "../../src/authoring/plan.ts";
import { withGoal, withKind } from "../../src/authoring/purpose.ts";
import { formatDraft, parseDraft } from "../../src/authoring/saved-draft.ts";
import { withSetting } from "../../src/authoring/settings.ts";
import { exampleFigure, examplePuzzle } from "../../src/authoring/starters.ts";
import { formatSize } from "../../src/cells/grid.ts";
import { Quadtree } from "../../src/cells/quadtree.ts";
import { GOAL_NAMES } from "../../src/goals/registry.ts";
import { seedFault } from "../../src/level/level.ts";
import { drafts, draftWith } from "./drafts.ts";

const BOARD = { columns: 12, rows: 12 };
const WIDE = { x: -50, y: -50, width: 100, height: 100 };
const at = (...cells) => CellSet.of(BOARD, cells);
const keysOf = (draft) => levelKeys(planOf(draft).level);

Deno.test("any run of edits leaves a level to work on, with a solution that may be placed", async () => {
  await fc.assert(
    fc.property(drafts, (draft) => {
      const { level, solution } = planOf(draft);
      assertEquals(
        seedFault({ ...level, budget: Infinity, pieces: undefined }, solution),
        undefined,
      );
      assertEquals(level.avoid.intersection(level.targets.union(level.fixed)).size, 0);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("shrinking the board and growing it again loses nothing", async () => {
  await fc.assert(
    fc.property(drafts, fc.constantFrom("1", "2x40", "70x1"), (draft, size) => {
      const back = withSetting(withSetting(draft, "size", size), "size", formatSize(draft.board));
      assertEquals(keysOf(back), keysOf(draft));
      assertEquals([...planOf(back).solution], [...planOf(draft).solution]);
    }),
    { seed: 2 },
  );
  const small = planOf(withSetting(examplePuzzle(), "size", "8"));
  assertEquals([[...small.level.targets], small.hidden], [[[6, 6]], 2]);
});

Deno.test("every setting keeps text that it cannot use, and names it as its own fault", () => {
  for (const key of SETTINGS.filter((key) => key !== "label" && key !== "hint")) {
    const draft = withSetting(examplePuzzle(), key, "?!?");
    assertEquals([draft.settings[key], Object.keys(planOf(draft).faults)], ["?!?", [key]]);
    assertEquals(keysOf(draft), keysOf(examplePuzzle()));
  }
});

Deno.test("settings that disagree are faults, and mending the other side clears them", () => {
  const faults = (keys) => Object.keys(planOf(draftWith(keys)).faults);
  assertEquals(faults({ goal: "clear" }), ["goal"]);
  assertEquals(faults({ goal: "clear", fixed: [[1, 1]] }), []);
  assertEquals(faults({ generations: "endless", targets: [[1, 1]] }), ["generations"]);
  assertEquals(faults({ rule: "B0/S", edges: "open" }), ["edges"]);
  assertEquals(faults({ budget: "1", seed: [[1, 1], [2, 2]] }), ["budget"]);
  assertEquals(faults({ goal: "spaceship", period: "4" }), ["edges"]);
  assertEquals(faults({ pieces: "block", seed: [[1, 1]] }), ["pieces"]);
  assertEquals(faults({ size: "2000", generations: "9000" }), ["generations"]);
});

Deno.test("a rule's suffix sets the board", () => {
  assertEquals(keysOf(draftWith({ rule: "b36s23:T20,10" })), {
    size: "20x10",
    generations: "40",
    rule: "B36/S23",
    edges: "wrap",
  });
});

Deno.test("the zone always holds the solution, and without cells it is the whole board", () => {
  const zoned = draftWith({ solution: [[1, 1]], zone: [[5, 5]] });
  assertEquals(keysOf(zoned).zone, "1,1 5,5");
  assertEquals(paint.erased(zoned, "zone", at([1, 1])).layers.solution.size, 0);
  const free = paint.cleared(zoned, "zone");
  assertEquals([keysOf(free).zone, [...free.layers.solution]], [undefined, [[1, 1]]]);
  const corner = paint.boxAround(at([0, 10], [1, 11]));
  assertEquals([...corner], [...paint.boxOn(BOARD, { x: 0, y: 9, width: 3, height: 9 })]);
  assertEquals(corner.size, 9);
});

Deno.test("a brush replaces what it lands on, but a pick from the future spares its origin", () => {
  const draft = draftWith({ solution: [[1, 1]] });
  const cells = at([1, 1], [2, 2]);
  assertEquals(paint.painted(draft, "targets", cells).layers.solution.size, 0);
  const { solution, targets } = paint.picked(draft, "targets", cells).layers;
  assertEquals([[...solution], [...targets]], [[[1, 1]], [[2, 2]]]);
});

Deno.test("the eraser takes a mark first and the zone second", () => {
  const once = paint.rubbedOut(examplePuzzle(), at([1, 3]));
  assertEquals([keysOf(once).fixed, keysOf(once).zone], ["2,3", "1,1:4,4"]);
  assertEquals(paint.rubbedOut(once, at([1, 3])).layers.zone.size, 15);
});

const PLANE = { size: 8, edges: "open", seed: "glider@-20,1 block@3,3", fixed: "blinker@7,30" };

Deno.test("an opened level keeps every key but those that the check fills in", () => {
  const marks = [{ cells: "glider@1,1", label: "A", arrow: "5,5", during: "2-", dye: true }];
  const levels = [
    generate("a draft", "hard"),
    ...[
      { seed: "glider", speed: 0.5, label: "A", hint: "B" },
      { zone: "b!", fixed: "1,1", targets: "1,1", budget: 0, rule: "Seeds" },
      { seed: "1,1", avoid: "2,2", forecast: "off" },
      { goal: "oscillator", period: 2, population: "3-6", pieces: "blinker*2", marks },
      { goal: "predict", fixed: "blinker", seed: "5,5", budget: 3, zone: "3,3:8,8" },
      { seed: "glider@1,1", marks, view: "1,1:6,6", start: 3 },
      PLANE,
      { ...PLANE, hint: "It is no figure" },
    ].map((keys) => parseLevel(keys)),
  ];
  for (const level of levels) {
    const { par: _par, proved: _proved, solution: _solution, ...rest } = levelKeys(level);
    assertEquals(keysOf(draftOf(level)), rest);
    assertEquals(keysOf(parseDraft(formatDraft(draftOf(level)))), rest);
  }
});

Deno.test("cells off an open board are kept through any size, and counted when left out", () => {
  const draft = draftOf(parseLevel(PLANE));
  const cellsOf = (draft) => simulate(planOf(draft).level).regionAt(0, WIDE);
  for (const size of ["2", "40"]) assertEquals(cellsOf(draftWith({ size }, draft)), cellsOf(draft));
  assertEquals(planOf(withSetting(draft, "edges", "dead")).hidden, 8);
  const added = paint.drawnAnywhere(draft, "seed", [[-3, -3], [0, 0]], true);
  assertEquals(cellsOf(added).length, 14);
  assert(sameDraft(paint.drawnAnywhere(added, "seed", [[-3, -3], [0, 0]], false), draft));
});

Deno.test("a puzzle shows its solution as a figure, and comes back whole", () => {
  const puzzle = draftWith({ label: "Mine", budget: "4" }, examplePuzzle());
  const figure = withKind(puzzle, "figure");
  const { label, fixed, seed, targets, budget, zone } = keysOf(figure);
  assertEquals([label, fixed, seed], ["Mine", "1,3 2,3", "2,1 3,2 3,3"]);
  assertEquals([targets, budget, zone], [undefined, undefined, undefined]);
  assertEquals(figure.options.readonly, "true");
  assert(sameDraft(withKind(figure, "puzzle"), puzzle));
  assert(sameDraft(withKind(examplePuzzle(), "figure"), exampleFigure()));
});

Deno.test("every goal has an example, and a drawn puzzle takes it with no fault", () => {
  for (const goal of GOAL_NAMES) {
    for (const from of [examplePuzzle(), draftWith({ label: "Mine" }, examplePuzzle())]) {
      const { level, faults } = planOf(withGoal(from, goal).draft);
      assertEquals([level.goal, faults], [goal, {}]);
    }
  }
  const { draft, dropped } = withGoal(draftWith({ budget: "4" }, examplePuzzle()), "predict");
  assertEquals([keysOf(draft).fixed, keysOf(draft).generations], ["2,1 3,2 1,3 2,3 3,3", "1"]);
  assertEquals(dropped, ["targets", "avoid", "zone", "budget"]);
});

Deno.test("a mark at fault is named alone, and a switch takes the cells in its box", () => {
  const figure = exampleFigure();
  const { level, marks, faults } = planOf(withMarkKey(figure, 1, "during", "soon"));
  assertEquals([level.marks.length, Object.keys(faults)], [2, ["marks"]]);
  assertMatch(marks[1], /^during must be .*"soon"$/);

  const plan = planOf(withNewMark(figure, "0,0:9,9"));
  const switched = asSwitch(withNewMark(figure, "0,0:9,9"), 3, plan.marks[3], plan.level.seed);
  assertEquals(switched.marks[3].cells, "5,1 6,2 4,3 5,3 6,3");
  assertEquals(objectAt(simulate(plan.level), 0, [5, 1]), { x: 4, y: 1, width: 3, height: 3 });
});

const SAVED = '{"version":1,"settings":{"label":"Mine","hint":"","size":"6x6","generations":"40",' +
  '"rule":"","edges":"wrap","goal":"","budget":"","speed":""},"sheet":"12x12","layers":{' +
  '"solution":"1,1","targets":"4,4 9,9","fixed":"2,2","avoid":"0,5","zone":"1,1 2,1",' +
  '"seed":"2,1"},"zoned":true,"withheld":["solution"]}';

Deno.test("a draft saved in version 1 reads whole", () => {
  const draft = parseDraft(SAVED);
  assertEquals(keysOf(withSetting(draft, "size", "12")), {
    label: "Mine",
    size: "12x12",
    generations: "40",
    edges: "wrap",
    targets: "4,4 9,9",
    avoid: "0,5",
    fixed: "2,2",
    zone: "1,1 2,1",
    seed: "2,1",
  });
  assertEquals([[...draft.layers.solution], draft.withheld], [[[1, 1]], ["solution"]]);
});

Deno.test("any draft is saved whole", async () => {
  await fc.assert(
    fc.property(drafts, (draft) => sameDraft(parseDraft(formatDraft(draft)), draft)),
    { seed: 4, numRuns: 200 },
  );
});

Deno.test("a damaged or later save is named as such, and never breaks the editor", async () => {
  assertEquals(parseDraft('{"version":3}'), "later");
  const withNewKey = formatDraft(examplePuzzle()).replace('"label":', '"gravity":"2","label":');
  assertEquals(parseDraft(withNewKey), "later");
  const illegal = SAVED.replace('"targets":"4,4 9,9"', '"targets":"4,4 99,9"');
  for (const text of ["", "null", "[]", '{"version":1}', SAVED.slice(0, -9), illegal]) {
    assertEquals(parseDraft(text), "damaged");
  }
  await fc.assert(
    fc.property(fc.nat(SAVED.length), fc.constantFrom(...'019x,:"{ ', ""), (at, letter) => {
      const draft = parseDraft(SAVED.slice(0, at) + letter + SAVED.slice(at + 1));
      assert(typeof draft === "string" || planOf(draft).level.columns > 0);
    }),
    { seed: 5, numRuns: 500 },
  );
});

Deno.test("a draft's size in memory counts its cells off the board, fixed ones too", () => {
  const draft = exampleFigure();
  const far = Quadtree.of(Array.from({ length: 5000 }, (_, i) => [99 * i, i * i % 9973]));
  for (const layer of ["seed", "fixed"]) {
    assert(bytesOf({ ...draft, outside: { [layer]: far } }) >= bytesOf(draft) + 5000 * 8, layer);
  }
});
