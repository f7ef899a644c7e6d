import { CellSet } from "../cells/cell-set.ts";
import type { Grid } from "../cells/grid.ts";
import { type Quadtree, sameTree } from "../cells/quadtree.ts";
import { LEVEL_KEYS, type LevelKey, SCHEMA } from "../level/keys.ts";
import { GOAL_KEYS } from "../level/keys/goal-keys.ts";
import { type MARK_KEYS, markValues } from "../level/keys/mark.ts";
import { isPuzzle, type Level } from "../level/level.ts";
import { getsBudget, NO_LIMIT } from "./budget.ts";
import type { Options } from "./options.ts";

export const KINDS = ["puzzle", "figure"] as const;
/** The keys that an author paints. */
export const LAYERS = ["solution", "targets", "fixed", "avoid", "zone", "seed"] as const;
/** Those that are alive in the published level, and all that a figure has. */
export const LIVE_LAYERS = ["seed", "fixed"] as const;
/** The keys that only a check can fill in. */
export const CLAIMS = ["par", "proved", "solution"] as const;

export type Kind = typeof KINDS[number];
export type Layer = typeof LAYERS[number];
export type LiveLayer = typeof LIVE_LAYERS[number];
export type Claim = typeof CLAIMS[number];
export type Setting = Exclude<LevelKey, Layer | Claim | "marks" | "generate" | "difficulty">;

/** A mark's keys, as they were typed. None is blank. */
export type DraftMark = Readonly<Partial<Record<typeof MARK_KEYS[number], string>>>;

const NOT_TYPED: readonly LevelKey[] = [...LAYERS, ...CLAIMS, "marks"];

/** The keys that an author types or picks: all others that a level holds. */
export const SETTINGS = LEVEL_KEYS
  .filter((key): key is Setting => !!SCHEMA[key].write && !NOT_TYPED.includes(key));

const PUZZLE_KEYS = [...Object.keys(GOAL_KEYS), "budget", "hint", "targets", "avoid", "zone"];

/** A level in the making. It never changes, and its parts need not agree with each other yet. */
export interface Draft {
  readonly kind: Kind;
  /** Any text, also what no level would take. Blank is the default. */
  readonly settings: Readonly<Record<Setting, string>>;
  /** The last size that could be read. */
  readonly board: Grid;
  /** All on one sheet that covers every size the board has had, so shrinking it loses nothing. */
  readonly layers: Readonly<Record<Layer, CellSet>>;
  /** The live cells of an open plane that lie off that sheet. */
  readonly outside: Readonly<Partial<Record<LiveLayer, Quadtree>>>;
  /** How the author wrote a layer, such as `glider@1,1`. It is used for as long as it is true. */
  readonly spellings: Readonly<Partial<Record<LiveLayer, string>>>;
  /** Without a zone, the player may use the whole board. */
  readonly zoned: boolean;
  /** What the author keeps out of the published level. */
  readonly withheld: readonly Claim[];
  readonly marks: readonly DraftMark[];
  readonly options: Options;
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;
}

export function isLive(layer: Layer): layer is LiveLayer {
  return layer === "seed" || layer === "fixed";
}

/** A draft keeps the keys that its kind leaves out, for when it changes back. */
export function kindUses(kind: Kind, key: Setting | Layer): boolean {
  return kind === "puzzle" || key !== "solution" && !PUZZLE_KEYS.includes(key);
}

/** A level, ready to edit. Its par is left behind, for the check to find again. */
export function draftOf(level: Level): Draft {
  const none = new CellSet(level);
  const zoned = !level.zone.isFull;
  const settings = recordOf(SETTINGS, (key) => textOf(SCHEMA[key].write?.(level)));
  const layers = { ...recordOf(LAYERS, (key) => level[key] ?? none), ...!zoned && { zone: none } };
  const needsPuzzle = SETTINGS.some((key) => settings[key] && !kindUses("figure", key)) ||
    LAYERS.some((key) => !layers[key].isEmpty && !kindUses("figure", key));
  return {
    kind: needsPuzzle || zoned ? "puzzle" : "figure",
    settings: { ...settings, budget: settings.budget || (getsBudget(level) ? NO_LIMIT : "") },
    board: { columns: level.columns, rows: level.rows },
    layers,
    outside: { seed: level.seedOutside, fixed: level.fixedOutside },
    spellings: {},
    zoned,
    withheld: withheldBy(level),
    marks: (level.marks ?? []).map((mark) =>
      Object.fromEntries(Object.entries(markValues(mark)).map(([key, value]) => [key, `${value}`]))
    ),
    options: {},
  };
}

function textOf(value: unknown = ""): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** What a published puzzle does not tell its players, its next version must not tell them either. */
function withheldBy(level: Level): Claim[] {
  if (!isPuzzle(level) || level.seedIsAnswer) return [];
  const isMissing = {
    par: level.par === undefined,
    proved: level.par !== undefined && !level.proved,
    solution: !level.solution,
  };
  return CLAIMS.filter((claim) => isMissing[claim]);
}

export function sameDraft(a: Draft, b: Draft): boolean {
  const plainPart = ({ kind, settings, board, zoned, withheld, marks, options }: Draft) =>
    JSON.stringify([kind, settings, board, zoned, withheld, marks, options]);
  return a === b || plainPart(a) === plainPart(b) &&
      LAYERS.every((key) => a.layers[key].equals(b.layers[key])) &&
      LIVE_LAYERS.every((key) => sameTree(a.outside[key], b.outside[key]));
}

/** A record with one entry changed, or taken out if the text is blank. */
export function withText<Texts extends object>(
  texts: Texts,
  key: keyof Texts,
  text: string,
): Texts {
  const changed = { ...texts, [key]: text };
  if (!text) delete changed[key];
  return changed;
}

/** About how much memory a draft takes. */
export function bytesOf({ layers, outside: { seed, fixed } }: Draft): number {
  return layers.zone.bytes * LAYERS.length + (seed?.bytes ?? 0) + (fixed?.bytes ?? 0);
}
