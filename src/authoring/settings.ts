// Edits to what a draft's author types or picks.
import { LevelError, orFault } from "../base/error.ts";
import { formatSize, type Grid } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { areaOf } from "../cells/rectangle.ts";
import { ruleNameOf } from "../engine/world.ts";
import type { Level } from "../level/level.ts";
import type { LevelKeys } from "../level/keys.ts";
import { readLevel } from "../level/read-level.ts";
import { parseRule } from "../rules/parse-rule.ts";
import { NO_LIMIT } from "./budget.ts";
import { type Draft, LAYERS, LIVE_LAYERS, recordOf, type Setting } from "./draft.ts";

/** Changes one setting. Text that cannot be used is kept, for the plan to say what is wrong. */
export function withSetting(draft: Draft, key: Setting, text: string): Draft {
  if (key === "budget" && /^(none|no limit|unlimited|infinity|∞)$/i.test(text.trim())) {
    return withSettings(draft, { budget: NO_LIMIT });
  }
  const typed = withSettings(draft, { [key]: text });
  if (key !== "size" && key !== "rule") return typed;
  const level = readAlone({ [key]: text });
  if (level instanceof LevelError) return typed;
  if (key === "size") return resized(draft, level);
  if (!text.trim() || !parseRule(text).bounds) return typed;
  // The length of a tube follows from its generations.
  const timed = level.endless && readAlone({ rule: text, generations: draft.settings.generations });
  const board = !timed || timed instanceof LevelError ? level : timed;
  return resized(withSettings(draft, { rule: ruleNameOf(level), edges: level.edges }), board);
}

export function withSettings(draft: Draft, settings: Partial<Draft["settings"]>): Draft {
  return { ...draft, settings: { ...draft.settings, ...settings } };
}

/** The level that some keys make, or why they make none. */
export function readAlone(keys: LevelKeys): Level | LevelError {
  return orFault(() => readLevel(keys));
}

/** The sheet grows to cover the board, and takes in what lay off it there. */
export function resized(draft: Draft, { columns, rows }: Grid): Draft {
  const board = { columns, rows };
  const sized = { ...withSettings(draft, { size: formatSize(board) }), board };
  const old = draft.layers.zone;
  if (columns <= old.columns && rows <= old.rows) return sized;

  const sheet = { columns: Math.max(columns, old.columns), rows: Math.max(rows, old.rows) };
  const layers = recordOf(LAYERS, (key) => draft.layers[key].placed(sheet));
  const outside = recordOf(LIVE_LAYERS, (key) => {
    const tree = draft.outside[key];
    if (!tree) return;
    const covered = tree.window(areaOf(sheet));
    layers[key] = layers[key].union(covered);
    return unlessEmpty(tree.difference(Quadtree.ofBoard(covered)));
  });
  return { ...sized, layers, outside };
}

export function unlessEmpty(tree: Quadtree): Quadtree | undefined {
  return tree.isEmpty ? undefined : tree;
}
