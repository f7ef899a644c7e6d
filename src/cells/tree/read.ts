// Reading a tree. None of it adds a node, and the cost follows the result, not the population.
import type { Job } from "../../base/job.ts";
import { CellSet, type RunVisitor } from "../cell-set.ts";
import { highestBit, lowestBit } from "../grid.ts";
import { between, type Rectangle } from "../rectangle.ts";
import { BitWindow, ShadeWindow, SMALL_SHIFT, type Squares, type Window } from "../window.ts";
import { checkNodes } from "./edit.ts";
import type { Piece, Root } from "./root.ts";
import { BLOCK_LEVEL, LEAF_LEVEL, LEAF_SIDE, type Node } from "./store.ts";

const EVERYWHERE = { x: -(2 ** 60), y: -(2 ** 60), width: 2 ** 61, height: 2 ** 61 };

/** Visits the nodes of one level that hold a cell and touch an area. */
export function forEachNode(
  root: Root,
  level: number,
  visit: (node: Node, x: number, y: number) => void,
  area: Rectangle = EVERYWHERE,
): void {
  const { store } = root;
  const { x: left, y: top } = area;
  const right = left + area.width;
  const bottom = top + area.height;
  const least = 2 ** level;
  const descend = (node: Node, side: number, x: number, y: number): void => {
    if (x >= right || y >= bottom || x + side <= left || y + side <= top) return;
    const half = side / 2;
    for (let i = 0; i < 4; i++) {
      const quarter = store.quarter(node, i);
      if (!quarter) continue;
      const qx = i & 1 ? x + half : x;
      const qy = i & 2 ? y + half : y;
      if (half > least) descend(quarter, half, qx, qy);
      else if (qx < right && qy < bottom && qx + half > left && qy + half > top) {
        visit(quarter, qx, qy);
      }
    }
  };
  const side = 2 ** root.level;
  descend(root.node, side, -side / 2, -side / 2);
}

function drawInto<Kind extends Window>(window: Kind, root: Root): Kind {
  const { area } = window;
  if (!area.width) return window;
  const { store } = root;
  const rows = new Int32Array(2 * LEAF_SIDE);
  forEachNode(root, BLOCK_LEVEL, (block, x, y) => {
    store.unpackBlock(block, rows, 0);
    window.draw(x, y, rows.length, rows, 0);
  }, area);
  return window;
}

export function windowOf(root: Root, area: Rectangle): CellSet {
  const { grid, words } = drawInto(new BitWindow(area), root);
  return new CellSet(grid, words);
}

/** A far view is shaded in patches of `2 ** PATCH_SHIFT` squares a side, and like patches only once. */
const PATCH_SHIFT = 6;

export function shadesOf(root: Root, squares: Squares): Uint8Array {
  const { shift } = squares;
  const level = shift + PATCH_SHIFT;
  if (shift <= SMALL_SHIFT || level >= root.level) return shadesOfEach(root, squares);
  const window = new ShadeWindow(squares);
  const patches = new Map<Node, Uint8Array>();
  const side = 2 ** PATCH_SHIFT;
  forEachNode(root, level, (node, x, y) => {
    const patch = { x, y, columns: side, rows: side, shift };
    const shades = patches.get(node) ?? shadesOfEach(root, patch);
    patches.set(node, shades);
    window.drawShades(patch, shades);
  }, window.area);
  return window.finish();
}

function shadesOfEach(root: Root, squares: Squares): Uint8Array {
  const window = new ShadeWindow(squares);
  if (squares.shift < LEAF_LEVEL) return drawInto(window, root).finish();
  // A square that is larger than the root's quarters holds just one of them.
  const level = Math.min(squares.shift, root.level - 1);
  const side = 2 ** squares.shift;
  const large = new Map<Node, number>();
  forEachNode(root, level, (node, x, y) => {
    const population = root.store.population(node, level, large);
    window.drawSquare(Math.floor(x / side) * side, Math.floor(y / side) * side, population);
  }, window.area);
  return window.finish();
}

export function boundsOf(root: Root): Rectangle | null {
  if (!root.node) return null;
  return between([edgeOf(root, 1, 0), edgeOf(root, 2, 0)], [
    edgeOf(root, 1, 1),
    edgeOf(root, 2, 2),
  ]);
}

/**
 * The outermost live column (`axis` 1) or row (2): the first if `far` is 0, the last if it is `axis`.
 * It follows the different nodes along that edge down, level by level.
 */
function edgeOf({ store, node, level }: Root, axis: number, far: number): number {
  const halves = (nodes: Set<Node>, side: number) => {
    const found = new Set<Node>();
    for (const node of nodes) {
      found.add(store.quarter(node, side)).add(store.quarter(node, side + 3 - axis));
    }
    found.delete(0);
    return found;
  };
  let nodes = new Set([node]);
  let position = -(2 ** (level - 1));
  for (; level > LEAF_LEVEL; level--) {
    const outer = halves(nodes, far);
    const side = outer.size ? far : axis - far;
    nodes = outer.size ? outer : halves(nodes, side);
    if (side) position += 2 ** (level - 1);
  }
  let lines = 0;
  for (const leaf of nodes) {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = store.row(leaf, y);
      if (row) lines |= axis === 1 ? row : 1 << y;
    }
  }
  return position + (far ? highestBit(lines) : lowestBit(lines));
}

/** Visits the longest runs of cells within an area, in reading order. */
export function* visitingRuns(root: Root, visit: RunVisitor, area = EVERYWHERE): Job {
  const { store } = root;
  const right = area.x + area.width;
  const bottom = area.y + area.height;

  const visitRow = (leaves: Piece[], y: number) => {
    let start = 0;
    let end = 0;
    for (const leaf of leaves) {
      for (let cells = store.row(leaf.node, y - leaf.y); cells; cells &= cells - 1) {
        const x = leaf.x + lowestBit(cells);
        if (x < area.x || x >= right) continue;
        if (x !== end) {
          if (end > start) visit(start, y, end - start);
          start = x;
        }
        end = x + 1;
      }
    }
    if (end > start) visit(start, y, end - start);
  };

  function* visitingBand(band: Piece[], side: number, top: number): Job {
    if (top >= bottom || top + side <= area.y) return;
    if (side === LEAF_SIDE) {
      for (let row = 0; row < side; row++) {
        if (top + row >= area.y && top + row < bottom) visitRow(band, top + row);
      }
      return yield;
    }
    const half = side / 2;
    for (const lower of [0, 1]) {
      const y = top + lower * half;
      const halves: Piece[] = [];
      for (const piece of band) {
        for (let east = 0; east < 2; east++) {
          const node = store.quarter(piece.node, 2 * lower + east);
          const x = piece.x + east * half;
          if (node && x < right && x + half > area.x) halves.push({ x, y, node });
        }
      }
      checkNodes(halves.length);
      if (halves.length) yield* visitingBand(halves, half, y);
    }
  }

  const corner = -(2 ** (root.level - 1));
  yield* visitingBand([{ x: corner, y: corner, node: root.node }], 2 ** root.level, corner);
}
