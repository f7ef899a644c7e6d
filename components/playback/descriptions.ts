// The board in words, mostly for the ear.
import { boundsOf } from "../../src/cells/cell-list.ts";
import type { CellSet } from "../../src/cells/cell-set.ts";
import type { Cell } from "../../src/cells/grid.ts";
import { between, contains, lastCellOf, type Rectangle } from "../../src/cells/rectangle.ts";
import type { Game } from "../../src/game/game.ts";
import { populationOf } from "../../src/game/run.ts";
import type { Mark } from "../../src/level/keys/mark.ts";
import type { Cells, Layers } from "../../src/scene/layers.ts";
import type { PlaybackSay } from "./words.ts";

const MOST_LISTED = 16;

/** Joins what there is to say. Titles and error messages come without a full stop, and get one. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === "string" && part !== "")
    .map((part, i, all) => i < all.length - 1 ? `${part}`.replace(/[\p{L}\p{N}]$/u, "$&.") : part)
    .join(" ")
    // Chinese and Japanese put no space after a full stop or an exclamation mark.
    .replace(/([\u3002\uff01]) /g, "$1");
}

/** People count columns and rows from 1. */
export function describePlace(say: PlaybackSay, [x, y]: Cell): string {
  return say("at", { x: x + 1, y: y + 1 });
}

export function describeGeneration(say: PlaybackSay, game: Game): string {
  const { generation: g, history, run } = game;
  const reached = run.outcome.reachedAt(g).size;
  const text = say("generation", { g, n: populationOf(history, g) });
  return reached ? `${text} ${say("reachedCount", { n: reached })}` : text;
}

/** One cell, with all that the picture shows of it. */
export function describeCell(say: PlaybackSay, layers: Layers, cell: Cell, game: Game): string {
  const has = (cells?: Cells) => !!cells?.has(...cell);
  const alive = has(layers.alive);
  const { seedIsAnswer } = game.level;
  const isOwn = !game.generation && !seedIsAnswer && game.holds(...cell);
  const traits = [
    has(layers.fixed) ? "fixed" : isOwn ? "yours" : alive ? "alive" : "empty",
    !alive && has(layers.slots) && "slot",
    has(layers.targets) && "target",
    has(layers.marked) && "yourMark",
    has(layers.reached) && "reached",
    has(layers.avoid) && "forbidden",
    has(layers.right) && "markRight",
    has(layers.missed) && "markMissed",
    has(layers.wrong) && "markWrong",
    !alive && has(layers.trail) && "trail",
    !!layers.next && alive !== has(layers.next) && (alive ? "dying" : "born"),
  ] as const;
  const marks = layers.marks?.filter(({ tinted }) => tinted.some((box) => contains(box, cell)));
  const words = [
    ...traits.flatMap((trait) => trait ? say(trait) : []),
    ...layers.neighbours?.(between(cell, cell)).map((n) => say("neighbourCount", { n })) ?? [],
    ...marks?.flatMap(({ label }) => label ?? []) ?? [],
  ];
  return say("list", { what: describePlace(say, cell), where: words.join(", ") });
}

/** Where everything is. */
export function describeLayers(say: PlaybackSay, layers: Partial<Layers>): string {
  const kinds = [
    ["target", layers.targets],
    ["yourMark", layers.marked],
    ["forbidden", layers.avoid],
    ["fixed", layers.fixed],
    ["slot", layers.slots],
    ["markMissed", layers.missed],
    ["markWrong", layers.wrong],
    ["alive", layers.moment?.timeline.frameAt(layers.moment.generation)],
  ] as const;
  const lists = kinds.map(([kind, cells]) =>
    !!cells?.size && say("list", { what: say(kind), where: describeSet(say, cells) })
  );
  return sentences(describeMarks(say, layers.marks), ...lists);
}

/** The author's labels, each with its place. */
export function describeMarks(say: PlaybackSay, marks: readonly Mark[] = []): string {
  const labels = marks.map(({ label, bounds, arrow }) =>
    label && sentences(
      say("list", { what: label, where: describeBox(say, bounds) }),
      arrow && say("pointsTo", { at: describePlace(say, arrow) }),
    )
  );
  return sentences(...labels);
}

/** Up to `most` cells are read out one by one, and more are summed up by their corners. */
export function describeCells(
  say: PlaybackSay,
  cells: readonly Cell[],
  most = MOST_LISTED,
): string {
  if (cells.length > most) return describeSpread(say, cells.length, boundsOf(cells));
  return cells.map((cell) => describePlace(say, cell)).join("; ");
}

function describeSet(say: PlaybackSay, set: CellSet): string {
  if (set.size > MOST_LISTED) return describeSpread(say, set.size, set.bounds!);
  return describeCells(say, [...set]);
}

function describeSpread(say: PlaybackSay, n: number, box: Rectangle): string {
  return say("spread", { n, ...describeCorners(say, box) });
}

function describeBox(say: PlaybackSay, box: Rectangle): string {
  const corners = describeCorners(say, box);
  return corners.from === corners.to ? corners.from : say("span", corners);
}

export function describeCorners(say: PlaybackSay, box: Rectangle): { from: string; to: string } {
  return { from: describePlace(say, [box.x, box.y]), to: describePlace(say, lastCellOf(box)) };
}
