// Shifted tori, tubes and strips, against the plane that each is cut from.
import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  explain,
  formatLevelFile,
  identify,
  keysFromText,
  parseLevel,
  Puzzle,
  simulate,
  solve,
} from "automation-grid";
import { neighbourCounts } from "../../components/grid/explanation.ts";
import { draftOf } from "../../src/authoring/draft.ts";
import { planOf } from "../../src/authoring/plan.ts";
import { formatDraft, parseDraft } from "../../src/authoring/saved-draft.ts";
import { withSetting } from "../../src/authoring/settings.ts";
import { finish } from "../../src/base/job.ts";
import { Dye } from "../../src/engine/dye/dye.ts";
import { formatGeneration } from "../../src/formats/format-pattern.ts";
import { pastedLevel } from "../../src/game/paste.ts";
import { snapshot, workIn } from "../../src/game/snapshot.ts";
import { workFrom } from "../../src/game/work.ts";
import { fingerprint } from "../../src/level/fingerprint.ts";
import { levelKeys } from "../../src/level/write-level.ts";
import { forAll, referenceRuleOf, soup } from "../engine/worlds.ts";
import { referenceBoards, referenceCells } from "../support/reference.ts";
import { assertRefused } from "../support/refusal.ts";

const GENERATIONS = 6;
const RULES = fc.constantFrom("B3/S23", "B1/S012", "B2-a/S12", "B2/S34H");

/** The generations of a level's board, when the plane around it holds the cell `sourceOf` each place. */
function unrolled(level, sourceOf, isWall = () => false) {
  const margin = GENERATIONS + 1;
  const plane = { columns: level.columns + 2 * margin, rows: level.rows + 2 * margin };
  const places = soup(0, plane.columns, plane.rows, 1);
  const inside = ([x, y]) => [x - margin, y - margin];
  const generations = [places.filter((place) => level.seed.has(...sourceOf(...inside(place))))];
  while (generations.length <= margin) {
    const world = { ...plane, ...referenceRuleOf(level.rule) };
    const next = referenceCells(plane, referenceBoards(world, generations.at(-1), 1)[1]);
    generations.push(next.filter((place) => !isWall(...inside(place))));
  }
  return generations.map((cells) => cells.map(inside).filter((cell) => level.zone.has(...cell)));
}

function assertRuns(level, expected) {
  const history = simulate(level);
  const endless = level.endless ? history : simulate({ ...level, generations: Infinity });
  for (let g = 0; g <= GENERATIONS; g++) {
    assertEquals([history.cellsAt(g), endless.cellsAt(g)], [expected[g], expected[g]]);
  }
  const next = new Set(expected[GENERATIONS + 1].map(String));
  for (const [x, y] of level.zone) {
    if (x > 0 && y > 0) continue;
    const { fate } = explain(history, GENERATIONS, x, y);
    assertEquals(["born", "survives"].includes(fate), next.has(`${x},${y}`));
  }
  const dyed = new Dye(history, [{ cells: level.seed, colour: 1 }]).cellsAt(GENERATIONS).get(1);
  assertEquals([...dyed ?? []], expected[GENERATIONS]);
}

Deno.test("the neighbour counts on a shifted torus follow its shift", () => {
  const level = parseLevel({ rule: "B3/S23:T8+3,4", seed: [[4, 0]] });
  const game = { level, history: simulate(level), generation: 0 };
  const lastRow = neighbourCounts(game, { x: 0, y: 3, width: 8, height: 1 });
  assertEquals(lastRow, [1, 1, 1, 0, 0, 0, 0, 0]);
});

Deno.test("a shifted torus runs, explains and dyes as the plane that its copies tile", () => {
  const side = fc.constantFrom(1, 3, 8, 32, 33);
  const shift = fc.integer({ min: -40, max: 40 });
  const cases = fc.tuple(RULES, side, side, shift, fc.boolean(), fc.nat());
  return forAll(cases, ([name, columns, rows, by, isAcross, seed]) => {
    const signed = by < 0 ? by : `+${by}`;
    const rule = `${name}:T${columns}${isAcross ? `${signed},${rows}` : `,${rows}${signed}`}`;
    const level = parseLevel({ rule, generations: GENERATIONS, seed: soup(seed, columns, rows) });
    const sourceOf = (x, y) => {
      if (y < 0) return sourceOf(isAcross ? x - by : x, y + rows);
      if (y >= rows) return sourceOf(isAcross ? x + by : x, y - rows);
      if (x < 0) return sourceOf(x + columns, isAcross ? y : y - by);
      return x < columns ? [x, y] : sourceOf(x - columns, isAcross ? y : y + by);
    };
    assertRuns(level, unrolled(level, sourceOf));
  }, 40);
});

Deno.test("a shift goes the way that Golly's help draws it", () => {
  // Under these rules a cell has a child on each of its four sides.
  const children = (suffix) =>
    simulate(parseLevel({ rule: `B1/SV${suffix}`, seed: "0,0" })).cellsAt(1).join(" ");
  assertEquals(children(":T4+1,3"), "1,0 3,0 0,1 3,2");
  assertEquals(children(":T4,3+1"), "1,0 0,1 0,2 3,2");
});

Deno.test("a tube or strip, filled wherever it may be, runs as one with no end", () => {
  const cases = fc.tuple(RULES, fc.constantFrom("T0,5", "T5,0", "P0,5", "P5,0"), fc.nat());
  return forAll(cases, ([name, suffix, random]) => {
    const keys = { rule: `${name}:${suffix}`, generations: GENERATIONS };
    const { columns, rows, placeable } = parseLevel(keys);
    const seed = soup(random, columns, rows).filter((cell) => placeable.has(...cell));
    const level = parseLevel({ ...keys, seed });
    const round = (place) => suffix[0] === "T" ? (place + 10) % 5 : place;
    const sourceOf = (x, y) => rows === 5 ? [x, round(y)] : [round(x), y];
    const isWall = (x, y) => ![0, 1, 2, 3, 4].includes(round(rows === 5 ? y : x));
    assertRuns(level, unrolled(level, sourceOf, isWall));
  }, 40);
});

Deno.test("a glider is a spaceship across a shifted seam, and a tube's puzzle is solved", async () => {
  for (const rule of ["Life:T9+4,7", "Life:T7,9-2"]) {
    const identity = identify(parseLevel({ rule, seed: "glider@4,4" }));
    assertEquals(identity, { kind: "spaceship", from: 0, period: 4, dx: 1, dy: 1 });
  }
  const ring = parseLevel({ rule: "Life:T0,3", generations: 2, goal: "last", budget: 3 });
  assertEquals((await solve(ring)).status, "optimal");
});

Deno.test("what could not be exact is refused", () => {
  const tube = { rule: "Life:T0,8", seed: "glider" };
  const tooLong = [{ generations: "endless" }, { generations: 2100 }, { size: "80x8" }];
  for (const keys of [...tooLong, { seed: "1,1" }, { seed: "", fixed: "1,1" }]) {
    assertRefused(() => parseLevel({ ...tube, ...keys }), "rule", "tube or strip");
  }
  assertRefused(() => parseLevel({ rule: "B0/S:P0,8" }), "rule", "B0", "tube or strip");
  assertRefused(() => parseLevel({ rule: "Life:T8+1,8", targets: "1,1" }), "rule", "shifted torus");
  assertEquals(new Puzzle(parseLevel(tube)).toggle(240, 0), "locked");
});

Deno.test("files, saves and drafts keep a shift or an endless side", () => {
  const keys = { seed: "glider", edges: "open", generations: "endless" };
  const sandbox = parseLevel(keys);
  for (const suffix of ["T9+4,7", "T9,7-2", "T0,7", "T9,0", "P0,7", "P9,0"]) {
    const seed = `#CXRLE Pos=-4,-3\nx = 3, y = 3, rule = B3/S23:${suffix}\nbo$2bo$3o!`;
    const level = parseLevel({ seed });
    const written = levelKeys(level);
    assertEquals(written.rule, `B3/S23:${suffix}`);
    assertEquals(Math.min(level.seed.bounds.x, level.seed.bounds.y), 0);

    const files = ["rle", "plaintext", "macrocell"]
      .map((format) => formatGeneration(simulate(level), 0, format));
    for (const text of [...files, formatLevelFile(level)]) {
      assertEquals(levelKeys(parseLevel(keysFromText(text))), written);
    }
    const draft = parseDraft(formatDraft(draftOf(level)));
    assertEquals(levelKeys(planOf(draft).level), written);
    const typed = planOf(withSetting(draftOf(parseLevel({})), "rule", `Life:${suffix}`));
    assertEquals([levelKeys(typed.level).rule, typed.faults], [written.rule, {}]);

    const pasted = workFrom(finish(pastedLevel(seed, keys, sandbox)), sandbox);
    const restored = finish(workIn(finish(snapshot(sandbox, pasted)), sandbox));
    assertEquals([levelKeys(restored.variant).rule, restored.seed], [written.rule, level.seed]);
  }
  const tori = ["T8,8", "T8+1,8", "T8,8+1"].map((suffix) => parseLevel({ rule: `Life:${suffix}` }));
  assertEquals(new Set(tori.map(fingerprint)).size, 3);
});
