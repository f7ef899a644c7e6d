import { type Bounds, formatBounds } from "../rules/bounds.ts";
import type { Rule } from "../rules/rule.ts";

/** Everything that decides what follows a generation. */
export interface World extends Bounds {
  readonly rule: Rule;
}

/** The name of its rule, with a suffix if its size and edges do not say all. */
export function ruleNameOf(world: World): string {
  return world.rule.name + (world.shift || world.endless ? formatBounds(world) : "");
}
