import { assert, assertEquals, assertThrows } from "@std/assert";
import { CellSet, formatCells, LevelError, levelKeys, parseLevel } from "automation-grid";
import * as fc from "fast-check";
import { FLIP, TURN_90 } from "../../src/cells/transform.ts";
import { budgetOf, seedFault, usedBy } from "../../src/level/level.ts";
import { middleOf, pieceAt, transformPiece } from "../../src/level/piece-moves.ts";
import { countLeft, piecesIn } from "../../src/level/pieces.ts";
import { choices, levelOf, placeableIn, seedsOf } from "../solver/every-seed.ts";
import { PIECE_LEVELS } from "../solver/small-levels.ts";

Deno.test("a tray is read as people type it", () => {
  for (const pieces of ["glider*2 block", " glider × 2, block ", "glider;block\r\nbo$2bo$3o!"]) {
    const level = parseLevel({ pieces });
    assertEquals([levelKeys(level).pieces, budgetOf(level)], ["glider*2 block", 3]);
    assertEquals(level.pieces.map(({ shapes }) => shapes.length), [8, 1]);
  }
});

Deno.test("a bad tray is refused with its cause", () => {
  for (
    const [pieces, cause] of [
      ["glidr", "glider"],
      ["glider*0", "is not like"],
      ["glider 2", "is not like"],
      ["glider@1,1", "is not like"],
      ["block*25", "limit of 24"],
      ["b!", "no cells"],
      ["gosper-gun", "does not fit"],
      [",", "empty"],
    ]
  ) assertEquals(assertThrows(() => parseLevel({ pieces }), LevelError, cause).key, "pieces");
});

Deno.test("a seed is legal just if it is whole pieces, and uses the fewest that make it", () => {
  const agrees = (terms) => {
    const plain = { ...terms, budget: Infinity };
    const level = levelOf(plain);
    const bySize = [0, 1, 2].map((size) => new Set(seedsOf(plain, size).map(String)));
    for (const cells of [2, 3, 4, 5, 6].flatMap((size) => [...choices(placeableIn(plain), size)])) {
      const seed = CellSet.of(level, cells);
      const used = bySize.findIndex((seeds) => seeds.has(`${cells}`));
      assertEquals(usedBy(level, seed), used < 0 ? Infinity : used);
      assertEquals(!seedFault(level, seed), used >= 0);
    }
  };
  return fc.assert(fc.property(PIECE_LEVELS, agrees), { seed: 2, numRuns: 15 });
});

Deno.test("pieces that are turned, flipped and placed come back from the seed's text", () => {
  const keys = { size: 20, pieces: "lightweight-spaceship eater*2", budget: 2 };
  const [ship, eater] = parseLevel(keys).pieces;
  const held = pieceAt(ship, [4, 4]);
  const turned = transformPiece(transformPiece(held, TURN_90), FLIP);
  assertEquals(middleOf(turned), [4, 4]);
  assertEquals([1, 2, 3, 4].reduce((piece) => transformPiece(piece, TURN_90), held), held);

  const placed = [turned, pieceAt(eater, [12, 12])];
  const cells = placed.flatMap((piece) => piece.cells);
  const level = parseLevel({ ...keys, seed: formatCells(CellSet.of(parseLevel(keys), cells)) });
  const read = piecesIn(level.pieces, level.seed);
  assertEquals(read, placed);
  assertEquals(level.pieces.map((piece) => countLeft(piece, read)), [0, 1]);

  const three = [...cells, ...pieceAt(eater, [3, 15]).cells];
  assertThrows(() => parseLevel({ ...keys, seed: three }), LevelError, "3 pieces are over");
  assertThrows(() => parseLevel({ ...keys, seed: cells.slice(1) }), LevelError, "not whole pieces");
});

Deno.test("a heap that cannot be cut into pieces is refused, however many ways there are to try", () => {
  // A board of 7 by 7 less three cells of one colour has no cover of dominoes.
  const heap = CellSet.full({ columns: 7, rows: 7 }).toggled(0, 6).toggled(6, 6).toggled(2, 6);
  assert(seedFault(parseLevel({ size: 7, pieces: "2o!*24" }), heap).includes("not whole pieces"));
  assertEquals(
    usedBy(parseLevel({ size: 7, pieces: "2o!*24" }), heap.toggled(6, 6).toggled(2, 6)),
    24,
  );
});
