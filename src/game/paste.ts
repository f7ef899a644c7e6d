import type { Job } from "../base/job.ts";
import type { LevelKeys } from "../level/keys.ts";
import { choiceOf, isGiven } from "../level/keys/values.ts";
import type { Level } from "../level/level.ts";
import { EDGES, readGenerations, readRule } from "../level/read-board.ts";
import { readItems } from "../level/read-items.ts";
import { readingLevel } from "../level/read-level.ts";
import { hasBirthFromNothing } from "../rules/rule.ts";

/**
 * The level that a pattern makes as the seed among the author's `keys`. It brings its rule and its
 * board, but the board in play never shrinks for it, unless the pattern itself names one.
 */
export function* pastedLevel(text: string, keys: LevelKeys, inPlay: Level): Job<Level> {
  const seed = yield* readItems(text);
  const rule = readRule(keys, { seed });
  // The endless plane takes any pattern, so one that cannot run there brings its own edges.
  const leavesPlane = rule.bounds || hasBirthFromNothing(rule);
  if (leavesPlane && isEndlessPlane(keys)) keys = { ...keys, edges: null };

  const own = yield* readingLevel({ ...keys, seed, generations: null, speed: null });
  // An author's length and speed were not chosen for a pattern that no board holds.
  if (own.seedOutside && !isGiven(keys, "size")) return own;
  if (own.endless && readGenerations(keys) === Infinity) return own;
  const isTimed = isGiven(keys, "generations") || isGiven(keys, "speed");
  const alone = isTimed ? yield* readingLevel({ ...keys, seed }) : own;
  const { columns, rows, generations, edges, view } = inPlay;
  const needsNoLess = alone.columns >= columns && alone.rows >= rows;
  if (needsNoLess || isGiven(keys, "size") || rule.bounds) return alone;

  const size = `${Math.max(alone.columns, columns)}x${Math.max(alone.rows, rows)}`;
  const fits = alone.columns <= columns && alone.rows <= rows;
  const keepsTerms = fits && !(edges === "open" && hasBirthFromNothing(alone.rule));
  const terms = keepsTerms ? { generations, edges } : alone;
  const level = yield* readingLevel({
    ...keys,
    seed,
    size,
    generations: terms.generations,
    edges: terms.edges,
  });
  return { ...level, view: keepsTerms ? view : alone.view };
}

function isEndlessPlane(keys: LevelKeys): boolean {
  return choiceOf(keys, "edges", EDGES) === "open" && readGenerations(keys) === Infinity;
}
