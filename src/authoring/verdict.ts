import { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import { isPuzzle, type Level, usedBy } from "../level/level.ts";
import type { Findings } from "../solver/findings.ts";
import { budgetFor } from "./budget.ts";
import { type Claim, CLAIMS } from "./draft.ts";
import { isFaulty, type Plan } from "./plan.ts";

/** All that is known to be true of a plan. Sizes count pieces if the level has a tray. */
export interface Verdict {
  readonly status: "faulty" | "sandbox" | "unknown" | "impossible" | "winnable";
  /** The smallest win known, and its size. It is the author's own if that is as small. */
  readonly best?: CellSet;
  readonly par?: number;
  /** No smaller seed than this wins. */
  readonly least: number;
  readonly proved: boolean;
  /** The wins of par's size that are known, and whether there are no others. */
  readonly count: number;
  readonly counted: boolean;
  readonly budget: number;
}

/** Fewer cells than this die at once by themselves. */
const LIKELY_PAR = 3;

/** A verdict is asked for often, and a win that was found should be the same set each time. */
const seeds = new WeakMap<Cell[], CellSet>();

/** `ownWins` says that the plan's solution has been played and is among the findings. */
export function verdictOf(plan: Plan, findings: Findings, ownWins: boolean): Verdict {
  const { level, solution } = plan;
  const { isSettled, solutions: [found] } = findings;
  const par = found && findings.best;
  const own = ownWins ? usedBy(level, solution) : undefined;
  const least = Math.min(findings.size, findings.best);
  const likelyPar = par ?? (isSettled ? LIKELY_PAR : Math.max(least, LIKELY_PAR));
  return {
    status: statusOf(plan, findings),
    best: found && (own === par ? solution : seedOf(level, found)),
    par,
    least,
    proved: least === par,
    count: findings.solutions.length,
    counted: isSettled && !findings.isCutShort,
    budget: plan.choosesBudget ? budgetFor(level, likelyPar, own ?? 0) : level.budget,
  };
}

function seedOf(level: Level, cells: Cell[]): CellSet {
  if (!seeds.has(cells)) seeds.set(cells, CellSet.of(level, cells));
  return seeds.get(cells)!;
}

function statusOf(plan: Plan, findings: Findings): Verdict["status"] {
  if (isFaulty(plan)) return "faulty";
  if (!isPuzzle(plan.level)) return "sandbox";
  if (findings.solutions.length) return "winnable";
  return findings.isSettled ? "impossible" : "unknown";
}

/** The level to publish. It claims nothing that the verdict does not know. */
export function published(plan: Plan, verdict: Verdict, withheld: readonly Claim[] = []): Level {
  // Each claim would give a prediction's answer away.
  const leftOut = plan.level.seedIsAnswer ? CLAIMS : withheld;
  const par = leftOut.includes("par") ? undefined : verdict.par;
  return {
    ...plan.level,
    budget: verdict.budget,
    par,
    proved: verdict.proved && par !== undefined && !leftOut.includes("proved"),
    solution: leftOut.includes("solution") ? undefined : verdict.best,
  };
}
