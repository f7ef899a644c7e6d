import { LevelError } from "../base/error.ts";
import { bare, nearest } from "../base/names.ts";
import { quote } from "../base/text.ts";
import { type Bounds, formatBounds, parseBounds } from "./bounds.ts";
import { counting } from "./families/counting.ts";
import type { RuleFamily } from "./families/family.ts";
import { hensel } from "./families/hensel.ts";
import { map } from "./families/map.ts";
import { wolfram } from "./families/wolfram.ts";
import type { Rule } from "./rule.ts";

export interface BoundedRule extends Rule {
  readonly bounds?: Bounds;
}

/** The notations, in the order in which they are tried. */
const FAMILIES: RuleFamily[] = [counting, hensel, map, wolfram];

const NAMED_RULES: Record<string, string> = {
  "Life": "B3/S23",
  "Conway": "B3/S23",
  "Conway's Life": "B3/S23",
  "HighLife": "B36/S23",
  "Seeds": "B2/S",
  "Day & Night": "B3678/S34678",
  "Day and Night": "B3678/S34678",
  "Maze": "B3/S12345",
  "Replicator": "B1357/S1357",
  "Life without death": "B3/S012345678",
};

/** Rules that look like ours and would run as something else. */
const UNSUPPORTED: [RegExp, string][] = [
  [/^[^/]*\/[^/]*\/[cg]?\d+[hv]?$|^g\d+\/?b/i, "Generations"],
  [/^r\d+,/i, "Larger than Life"],
  [/^b.*\d-?[omp].*h$/i, "non-totalistic hexagonal"],
];

const LONGEST = 200;

/** The ending that gives a rule more states, to mark cells with. The rule itself stays the same. */
const MARKED = /(history|super)$/i;

/** Reads any spelling or common name of a two-state rule, with its bounded suffix. */
export function parseRule(text: string): BoundedRule {
  const fault = (problem: string) => new LevelError("rule", `rule ${quote(text)} ${problem}`);
  if (text.length > LONGEST) throw fault("is too long");
  if (/:.*\d\s+\d/.test(text)) throw fault("has a space in a number. In a link, write + as %2B");
  const [name, ...suffix] = partsOf(text);
  const rule = readName(name.replace(MARKED, ""), fault);
  const bounds = suffix.length ? parseBounds(`:${suffix.join(":")}`, fault) : undefined;
  return bounds ? { ...rule, bounds } : rule;
}

/** Which extra states a file may hold if its rule is spelled like `LifeHistory` or `B36/S23Super`. */
export function markedStatesOf(text: string): "history" | "super" | undefined {
  const ending = MARKED.exec(partsOf(text)[0])?.[0].toLowerCase();
  if (ending === "history" || ending === "super") return ending;
}

/** The usual spelling, such as `B3/S23:T20,10`. */
export function formatBoundedRule({ name, bounds }: BoundedRule): string {
  return bounds ? name + formatBounds(bounds) : name;
}

function partsOf(text: string): string[] {
  return text.replace(/\s/g, "").split(":");
}

function readName(name: string, fault: (problem: string) => LevelError): Rule {
  const names = Object.keys(NAMED_RULES);
  const known = names.find((each) => bare(each) === bare(name));
  for (const family of FAMILIES) {
    const rule = family(known ? NAMED_RULES[known] : name, fault);
    if (rule) return rule;
  }
  const kind = UNSUPPORTED.find(([form]) => form.test(name))?.[1];
  if (kind) throw fault(`is a ${kind} rule, which is not supported`);
  throw fault(
    "is unknown, and rule tables are not supported. Write it like B3/S23; " +
      `the nearest name is "${nearest(name, names)}"`,
  );
}
