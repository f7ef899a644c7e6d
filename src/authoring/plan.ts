import { finish } from "../base/job.ts";
import { LevelError, orFault, reasonOf } from "../base/error.ts";
import { CellSet } from "../cells/cell-set.ts";
import { formatSize } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import type { LevelKeys } from "../level/keys.ts";
import { GOAL_KEYS } from "../level/keys/goal-keys.ts";
import type { Mark } from "../level/keys/mark.ts";
import { readMarks } from "../level/keys/read-marks.ts";
import { isPuzzle, type Level } from "../level/level.ts";
import { getsBudget, NO_LIMIT } from "./budget.ts";
import {
  type Draft,
  type DraftMark,
  kindUses,
  LAYERS,
  LIVE_LAYERS,
  type LiveLayer,
  recordOf,
  type Setting,
  SETTINGS,
} from "./draft.ts";
import { reframed } from "./paint.ts";
import { readAlone, unlessEmpty } from "./settings.ts";

type Faults = Partial<Record<Setting | "marks", string>>;

/** What a draft comes to, before anything is known of how it can be won. */
export interface Plan {
  /** With no solution or par, and without any setting or mark that is at fault. */
  readonly level: Level;
  /** The author's own, which may not win. */
  readonly solution: CellSet;
  /** The level has no limit for now, and gets one from par. */
  readonly choosesBudget: boolean;
  /** What cannot be used, and why. A plan that has any is not fit to publish. */
  readonly faults: Faults;
  /** Each of the draft's marks, or what is wrong with it. */
  readonly marks: readonly (Mark | string)[];
  /** The layers whose cells may lie off the board. */
  readonly boundless: readonly LiveLayer[];
  /** Painted cells that are off the board at its present size, and so left out. */
  readonly hidden: number;
}

export function planOf(draft: Draft): Plan {
  const { kind, settings, layers, board } = draft;
  const shown = recordOf(
    LAYERS,
    (key) => kindUses(kind, key) ? reframed(layers[key], board) : new CellSet(board),
  );
  const typed = recordOf(SETTINGS, (key) => kindUses(kind, key) ? portable(settings[key]) : "");
  const sized = readAlone({ size: settings.size });
  const faults: Faults = sized instanceof LevelError ? { size: sized.message } : {};
  const bare = readLeniently({
    ...typed,
    ...shown,
    size: formatSize(board),
    budget: typed.budget === NO_LIMIT ? null : typed.budget,
    zone: draft.zoned && kindUses(kind, "zone") ? shown.zone : null,
    solution: null,
  }, faults);

  const boundless = boundlessLayers(draft, bare);
  const offBoard = (key: LiveLayer) => boundless.includes(key) ? cellsOff(draft, key) : undefined;
  const { marks, fault } = readEachMark(draft.marks, bare);
  const usable = marks.filter((mark) => typeof mark !== "string");
  return {
    level: {
      ...bare,
      seedOutside: offBoard("seed"),
      fixedOutside: offBoard("fixed"),
      marks: usable.length ? usable : undefined,
    },
    solution: shown.solution,
    choosesBudget: !typed.budget.trim() && getsBudget(bare),
    faults: fault ? { ...faults, marks: fault } : faults,
    marks,
    boundless,
    hidden: countHidden(draft, boundless),
  };
}

export function isFaulty({ faults }: Plan): boolean {
  return Object.keys(faults).length > 0;
}

/** Drops each setting that is at fault, so that there is always a board to work on. */
function readLeniently(keys: LevelKeys, faults: Faults): Level {
  const level = readAlone(keys);
  if (!(level instanceof LevelError)) return level;
  const key = settingBlamedFor(level);
  const followsFromGoal = key in GOAL_KEYS && keys.goal === null;
  if (!followsFromGoal) faults[key] ??= reasonOf(level);
  // Where even the default is at fault, it is the goal that asks for more.
  const dropped = ([key, "goal", "seed"] as const).find((each) => keys[each] !== null);
  if (!dropped) throw level;
  return readLeniently({ ...keys, [dropped]: null }, faults);
}

/** Painting keeps the seed on placeable cells, so its faults lie with what limits it. */
function settingBlamedFor({ key, message }: LevelError): Setting {
  const blamed = key === "seed" ? /budget|pieces(?= from)/.exec(message)?.[0] : key;
  return SETTINGS.find((setting) => setting === blamed) ?? "goal";
}

function readEachMark(
  drafts: readonly DraftMark[],
  level: Level,
): { marks: Plan["marks"]; fault?: string } {
  const list = drafts.map((mark) => ({ ...mark, label: portable(mark.label ?? "") }));
  const all = orFault(() => finish(readMarks(list, level)));
  if (!(all instanceof LevelError)) return { marks: all };
  const marks = list.map((mark) => {
    const one = orFault(() => finish(readMarks(mark, level))[0]);
    return one instanceof LevelError ? one.message.replace(/^mark 1( \(".*?"\))?: /s, "") : one;
  });
  // A limit on all the marks together is the fault of none of them.
  const isOverLimit = marks.every((mark) => typeof mark !== "string");
  return { marks: isOverLimit ? marks.map(() => all.message) : marks, fault: all.message };
}

/** A puzzle's board ends at its edge, unless it was opened with cells beyond it. */
function boundlessLayers({ kind, outside, zoned }: Draft, level: Level): LiveLayer[] {
  if (level.edges !== "open" || isPuzzle(level)) return [];
  if (kind === "figure") return [...LIVE_LAYERS];
  const limitsSeed = zoned || level.budget < Infinity || !!level.pieces;
  return LIVE_LAYERS.filter((key) => outside[key] && !(key === "seed" && limitsSeed));
}

function cellsOff({ layers, outside, board }: Draft, key: LiveLayer): Quadtree | undefined {
  const cut = layers[key].difference(reframed(reframed(layers[key], board), layers[key]));
  if (cut.isEmpty) return outside[key];
  return unlessEmpty(Quadtree.ofBoard(cut).union(outside[key] ?? Quadtree.of()));
}

function countHidden({ kind, layers, outside, board }: Draft, boundless: LiveLayer[]): number {
  const bounded = LAYERS.filter((key) => kindUses(kind, key) && !boundless.some((b) => b === key));
  const all = bounded.reduce((sum, key) => sum.union(layers[key]), new CellSet(layers.zone));
  const offSheet = LIVE_LAYERS.filter((key) => !boundless.includes(key))
    .reduce((sum, key) => sum + (outside[key]?.size ?? 0), 0);
  return all.size - reframed(all, board).size + offSheet;
}

/** Without the characters that HTML, XML or a URL would change. */
function portable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, "");
}
