// The board and the cell sets have no readers here: their defaults depend on each other, so
// `readLevel` reads them together, before any other key.
import type { CellSet } from "../../cells/cell-set.ts";
import { formatSize } from "../../cells/grid.ts";
import type { Setup } from "../../engine/timeline.ts";
import { ruleNameOf } from "../../engine/world.ts";
import { CONWAY } from "../../rules/rule.ts";
import { EDGES } from "../read-board.ts";
import { formatCells } from "../write-cells.ts";
import { type Keys, unless } from "./key.ts";
import { countOf, flagOf, type Given, mustBe, textOf } from "./values.ts";

export interface CoreFields extends Setup {
  /** The most cells that a seed may hold, or `Infinity`. */
  readonly budget: number;
  /** The zone as the author gave it, or the whole board. */
  readonly zone: CellSet;
  /** The zone less the targets, the fixed cells and the cells to avoid. */
  readonly placeable: CellSet;
  readonly targets: CellSet;
  readonly avoid: CellSet;
  readonly par?: number;
  /** The author's word that no seed smaller than `par` wins. The `check` command tests it. */
  readonly proved: boolean;
  readonly solution?: CellSet;
  /** Generations a second. */
  readonly speed: number;
  readonly label?: string;
  readonly hint?: string;
}

export const CORE_DEFAULTS = { budget: Infinity, proved: false, speed: 8 };
export const CELL_KEYS = ["seed", "fixed", "zone", "targets", "avoid", "solution"] as const;
export type CellKey = typeof CELL_KEYS[number];

/** Of a generated level, in order of rank. */
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

const MAX_SPEED = 1e15;

export const BOARD_KEYS = {
  label: {
    kind: "text",
    besideGenerate: true,
    read: (keys) => ({ label: textOf(keys, "label")?.normalize() }),
    write: ({ label }) => label,
  },
  size: { kind: "text", write: formatSize },
  generations: {
    kind: "number",
    write: ({ generations }) => generations === Infinity ? "endless" : generations,
  },
  rule: { kind: "text", write: (level) => unless(ruleNameOf(level), CONWAY.name) },
  edges: { kind: "choice", choices: EDGES, write: ({ edges }) => edges },
} as const satisfies Keys<CoreFields>;

export const PLAY_KEYS = {
  targets: { kind: "cells", write: ({ targets }) => formatCells(targets) },
  avoid: { kind: "cells", write: ({ avoid }) => formatCells(avoid) },
  fixed: { kind: "cells", write: ({ fixed, fixedOutside }) => formatCells(fixed, fixedOutside) },
  zone: {
    kind: "cells",
    write: ({ zone }) => zone.isFull ? undefined : evenIfEmpty(zone),
  },
  seed: {
    kind: "cells",
    besideGenerate: true,
    write: ({ seed, seedOutside }) => formatCells(seed, seedOutside),
  },
  budget: {
    kind: "number",
    read: (keys) => ({
      budget: textOf(keys, "budget") === "Infinity" ? Infinity : countOf(keys, "budget"),
    }),
    write: ({ budget }) => unless(budget, Infinity),
  },
  par: {
    kind: "number",
    read: (keys) => ({ par: countOf(keys, "par") }),
    write: ({ par }) => par,
  },
  proved: {
    kind: "flag",
    read: (keys) => ({ proved: flagOf(keys, "proved") }),
    write: ({ proved }) => unless(proved, false),
  },
  solution: { kind: "cells", write: ({ solution }) => solution && evenIfEmpty(solution) },
  hint: {
    kind: "text",
    besideGenerate: true,
    read: (keys) => ({ hint: textOf(keys, "hint")?.normalize() }),
    write: ({ hint }) => hint,
  },
  speed: {
    kind: "number",
    besideGenerate: true,
    read: (keys) => ({ speed: readSpeed(keys) }),
    write: ({ speed }) => unless(speed, CORE_DEFAULTS.speed),
  },
  generate: { kind: "text", besideGenerate: true },
  difficulty: { kind: "choice", choices: DIFFICULTIES, besideGenerate: true },
} as const satisfies Keys<CoreFields>;

/** For a key whose default, which a blank would read as, is not the empty set. */
function evenIfEmpty(set: CellSet): string {
  return formatCells(set) || "b!";
}

function readSpeed(keys: Given): number {
  const text = textOf(keys, "speed") ?? "";
  const [over, under = "1", extra] = text.split("/", 3);
  const speed = +over / +under;
  if (speed > 0 && speed <= MAX_SPEED && extra === undefined) return speed;
  throw mustBe("speed", "a number like 8 or 0.5, above 0 and at most 1e15", text);
}
