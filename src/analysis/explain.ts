import { inEnglish, type Say } from "../base/template.ts";
import { type Cell, checkCell, isOnBoard } from "../cells/grid.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { World } from "../engine/world.ts";
import {
  type Block,
  blockAt,
  cellsIn,
  HEXAGONAL,
  offsetsIn,
  ROW_ABOVE,
  SELF,
  VON_NEUMANN,
} from "../rules/block.ts";
import { wrapped } from "../rules/bounds.ts";
import { countsIn, type Rule } from "../rules/rule.ts";

export type Fate = "born" | "survives" | "dies" | "stays-dead";

/** What happens to a cell between one generation and the next. */
export interface Explanation {
  readonly alive: boolean;
  /** How many of the neighbours that the rule counts are alive. */
  readonly neighbours: number;
  readonly fate: Fate;
  readonly text: string;
}

/**
 * `n` is the number of live neighbours, and `needs` lists the numbers that give a live cell. `why`
 * is the rest of the explanation. `whyOr` also gets its list as `some` and the `last`.
 */
export const EXPLAIN_WORDS = {
  why: "{n} {n|neighbour|neighbours}{edge}: {fate}. {reason}",
  whyBorn: "is born",
  whySurvives: "survives",
  whyLonely: "dies of loneliness",
  whyCrowded: "dies of overcrowding",
  whyDies: "dies",
  whyStaysDead: "stays dead",
  whyNeeds: "It needs {needs}",
  whyNoBirth: "No cell is born under this rule",
  whyNoSurvival: "No cell survives under this rule",
  whyOr: "{all:or}",
  whyAcross: " ({n} across the edge)",
  whyArranged: "With that many, it depends on where they are",
  whyArrangement: "With that many, it depends on where they are. This arrangement is called {name}",
  whyHexagonal: "{why}. The cells at the top right and the bottom left do not count",
  whyVonNeumann: "{why}. The cells at the corners do not count",
  whyRowAbove: "{why}. Only the three cells above count",
};

type Words = typeof EXPLAIN_WORDS;

const WHICH_COUNT = new Map<Block, keyof Words>([
  [HEXAGONAL, "whyHexagonal"],
  [VON_NEUMANN, "whyVonNeumann"],
  [ROW_ABOVE, "whyRowAbove"],
]);

/** The positions around a cell that its rule counts. Only on a torus are they all on the board. */
export function neighboursOf(world: World, x: number, y: number): Cell[] {
  return offsetsIn(world.rule.neighbourhood).map(([dx, dy]) => wrapped(world, x + dx, y + dy));
}

/**
 * Why a cell is alive or dead in the generation after `generation`. A cell off the board is a
 * `RangeError` unless edges are open. `say` words the text in another language.
 */
export function explain(
  timeline: Timeline,
  generation: number,
  x: number,
  y: number,
  say: Say<Words> = inEnglish(EXPLAIN_WORDS),
): Explanation {
  const { world } = timeline;
  const { rule } = world;
  if (world.edges !== "open" || ![x, y].every(Number.isSafeInteger)) checkCell(world, x, y);
  const lives = ([x, y]: Cell) => timeline.holdsAt(generation, x, y);

  const alive = lives([x, y]);
  const around = neighboursOf(world, x, y);
  const live = offsetsIn(rule.neighbourhood).filter((_, i) => lives(around[i]));
  const block = live.reduce((block, offset) => block | blockAt(...offset), alive ? SELF : 0);
  const across = live.filter(([dx, dy]) => !isOnBoard(world, x + dx, y + dy)).length;

  const fates: Fate[] = alive ? ["dies", "survives"] : ["stays-dead", "born"];
  const fate = fates[rule.table[block]];
  const needs = countsIn(alive ? rule.survival : rule.birth);
  const why = say("why", {
    n: live.length,
    edge: across && isOnBoard(world, x, y) ? say("whyAcross", { n: across }) : "",
    fate: say(fateKey(fate, live.length, needs)),
    reason: arrangementReason(rule, block, say) ?? countReason(alive, needs, say),
  });
  const note = WHICH_COUNT.get(rule.neighbourhood);
  return { alive, neighbours: live.length, fate, text: note ? say(note, { why }) : why };
}

function fateKey(fate: Fate, neighbours: number, needs: number[]): keyof Words {
  if (fate === "born") return "whyBorn";
  if (fate === "survives") return "whySurvives";
  if (fate === "stays-dead") return "whyStaysDead";
  if (neighbours < needs[0]) return "whyLonely";
  return neighbours > needs[needs.length - 1] ? "whyCrowded" : "whyDies";
}

/** Nothing if every arrangement of as many neighbours has the same outcome. */
function arrangementReason(rule: Rule, block: Block, say: Say<Words>): string | undefined {
  const differs = (outcome: number, other: Block) =>
    outcome !== rule.table[block] && (other & SELF) === (block & SELF) &&
    cellsIn(other & rule.neighbourhood) === cellsIn(block & rule.neighbourhood);
  if (!rule.table.some(differs)) return;
  const name = rule.arrangements?.[block];
  return name ? say("whyArrangement", { name }) : say("whyArranged");
}

function countReason(alive: boolean, needs: number[], say: Say<Words>): string {
  if (!needs.length) return say(alive ? "whyNoSurvival" : "whyNoBirth");
  const some = needs.slice(0, -1).join(", ");
  const last = needs[needs.length - 1];
  return say("whyNeeds", { needs: some ? say("whyOr", { all: needs, some, last }) : last });
}
