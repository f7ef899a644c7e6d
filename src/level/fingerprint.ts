import { finish, type Job } from "../base/job.ts";
import { listingSquares } from "../cells/square-list.ts";
import { ruleNameOf } from "../engine/world.ts";
import { isLifeLike } from "../rules/rule.ts";
import { KEY_LIST } from "./keys.ts";
import type { Level } from "./level.ts";

const known = new WeakMap<Level, string>();
const twins = new WeakMap<Level, Level>();

/** Gives a level the fingerprint of another, so that work saved on that one opens on it. */
export function shareFingerprint(level: Level, twin: Level): void {
  twins.set(level, twin);
}

/**
 * A short name for how a level plays, whatever its title, hint, par, solution and speed. Saved
 * progress and links hold it, so what it gives for a level must never change.
 */
export function fingerprint(level: Level): string {
  return known.get(level) ?? finish(fingerprinting(level));
}

/** `fingerprint` as a job. */
export function* fingerprinting(given: Level): Job<string> {
  const level = twins.get(given) ?? given;
  const { columns, rows, generations, rule, edges, goal, budget } = level;
  const ruleName = ruleNameOf(level);
  const law = isLifeLike(rule) && ruleName === rule.name ? [rule.birth, rule.survival] : ruleName;
  const facts = `${[columns, rows, generations, law, edges, goal, budget]}` +
    laterFacts(level);
  // In plain variables, a closure would allocate each of these numbers.
  const halves = Int32Array.of(1, 2);
  const mix = (word: number) => {
    const low = Math.imul(halves[0] ^ word, 0x9e3779b1);
    const high = Math.imul(halves[1] ^ word, 0x85ebca6b);
    halves[0] = low ^ low >>> 15;
    halves[1] = high ^ high >>> 13;
  };
  for (const letter of facts) mix(letter.charCodeAt(0));
  for (const set of [level.zone, level.fixed, level.targets, level.avoid, level.seed]) {
    set.digest(mix);
    yield;
  }
  for (const [which, tree] of [level.fixedOutside, level.seedOutside].entries()) {
    if (!tree || tree.isEmpty) continue;
    let count = 0;
    const add = (numbers: number[]) => {
      numbers.forEach(mix);
      return ++count;
    };
    mix(which + 1);
    yield* listingSquares(tree, {
      rows: (rows) => add(Array.from(rows)),
      square: (...all) => add(all),
    });
  }
  const name = Array.from(halves, (half) => (half >>> 0).toString(36)).join("");
  known.set(given, name);
  return name;
}

/** Blank for a level that uses none of these keys, so a new key changes no fingerprint. */
function laterFacts(level: Level): string {
  return KEY_LIST.map(([name, key]) => {
    const value = key.inFingerprint ? key.write?.(level) : undefined;
    return value === undefined ? "" : ` ${name}=${JSON.stringify(value)}`;
  }).join("");
}
