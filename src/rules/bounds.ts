import type { Cell, Edges, Grid } from "../cells/grid.ts";
import { checkSide } from "../cells/side.ts";

/** A board and how its edges join, as a suffix such as `:T20,10` gives them. */
export interface Bounds extends Grid {
  readonly edges: Edges;
  /** How far right and down a cell moves as it wraps past the bottom and the right. One is 0. */
  readonly shift?: Cell;
  /** The side of a tube or strip that has no end. A board cuts it off where life cannot reach. */
  readonly endless?: keyof Grid;
}

const TOPOLOGIES: Record<string, string> = {
  k: "a Klein bottle",
  c: "a cross-surface",
  s: "a sphere",
};

export const SUFFIX = /:([pt])(\d+)([-+]\d{1,9})?(?:[,x](\d+)([-+]\d{1,9})?)?$/i;

/** Reads a colon and what follows. A side of 0 has no end, so two of them are no bounds at all. */
export function parseBounds(text: string, fault: (problem: string) => Error): Bounds | undefined {
  const [whole, kind, width, right = 0, height = width, down = 0] = SUFFIX.exec(text) ?? [];
  if (whole !== text) {
    const what = TOPOLOGIES[text[1]?.toLowerCase()] ?? "an unknown topology";
    throw fault(`has ${what}, which is not supported. Use a suffix like :P20,10 or :T20,10`);
  }
  const columns = +width;
  const rows = +height;
  checkSide("rule", Math.max(columns, rows));
  const bounds: Bounds = { columns, rows, edges: /t/i.test(kind) ? "wrap" : "dead" };
  if (+right || +down) {
    const isTorus = bounds.edges === "wrap" && columns && rows;
    if (!isTorus || +right && +down) throw fault("can have only one shift, and only on a torus");
    return { ...bounds, shift: [+right, +down] };
  }
  if (columns && rows) return bounds;
  if (columns || rows) return { ...bounds, endless: columns ? "rows" : "columns" };
}

export function formatBounds(bounds: Bounds): string {
  const { edges, shift: [right, down] = [0, 0], endless } = bounds;
  const side = (name: keyof Grid, shift: number) =>
    `${name === endless ? 0 : bounds[name]}${shift > 0 ? "+" : ""}${shift || ""}`;
  return `:${edges === "wrap" ? "T" : "P"}${side("columns", right)},${side("rows", down)}`;
}

/** The cell of the board that a place stands for. Only wrapped edges move it. */
export function wrapped({ columns, rows, edges, shift }: Bounds, x: number, y: number): Cell {
  if (edges !== "wrap") return [x, y];
  const across = shift ? x + shift[0] * Math.floor(y / rows) : x;
  const down = shift ? y + shift[1] * Math.floor(x / columns) : y;
  return [(across % columns + columns) % columns, (down % rows + rows) % rows];
}
