// Splitting a pattern into the still lifes, oscillators and spaceships that it is made of.
import type { Job } from "../base/job.ts";
import { boundsOf, cellsOfRuns, movedBy } from "../cells/cell-list.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Cell } from "../cells/grid.ts";
import type { Quadtree } from "../cells/quadtree.ts";
import { areaOf, gridOf, grown } from "../cells/rectangle.ts";
import { stepped } from "../engine/kernels/step.ts";
import type { Rule } from "../rules/rule.ts";
import type { Motion } from "./identity.ts";

/** Cells that come back to their own shape when they are left alone. */
export interface LifeObject extends Motion {
  /** Its cells in each generation of one period, in reading order. */
  readonly phases: readonly Cell[][];
}

/** Cells that are further apart than this share no neighbour, so they cannot affect each other. */
export const REACH = 2;

/** The slowest and the widest thing that is tried as a spaceship. */
const SHIP_PERIOD = 64;
const SHIP_SIDE = 128;

/** The widest thing that is run alone at all. */
const OBJECT_SIDE = 1024;

/** An object's cells some generations after its first phase, or before it. */
export function cellsAfter({ phases, period, dx, dy }: LifeObject, generations: number): Cell[] {
  const laps = Math.floor(generations / period);
  return movedBy(phases[generations - laps * period], laps * dx, laps * dy);
}

/** The object that some cells are, if they come back within `longest` generations. */
export function* objectOf(cells: Cell[], rule: Rule, longest: number): Job<LifeObject | undefined> {
  if (!cells.length) return;
  const start = boundsOf(cells);
  if (Math.max(start.width, start.height) > OBJECT_SIDE) return;
  const first = CellSet.of(gridOf(start), movedBy(cells, -start.x, -start.y));
  const seen = [{ shape: first, x: start.x, y: start.y }];
  for (let period = 1; period <= longest; period++) {
    yield;
    const { shape, x, y } = seen[period - 1];
    const room = grown(areaOf(shape), 1);
    const next = stepped({ ...gridOf(room), rule, edges: "dead" }, shape.window(room));
    const { bounds } = next;
    if (!bounds) return;
    const now = { shape: next.window(bounds), x: x - 1 + bounds.x, y: y - 1 + bounds.y };
    if (now.shape.equals(first)) {
      const phases = seen.map(({ shape, x, y }) => cellsOfRuns(shape, x, y));
      return { phases, period, dx: now.x - start.x, dy: now.y - start.y };
    }
    seen.push(now);
  }
}

/** Groups cells that are linked by steps of at most `reach`. They must be within 2^25 of 0,0. */
export function* groupsOf(cells: Cell[], reach: number): Job<Cell[][]> {
  const keyOf = (x: number, y: number) => y * 2 ** 26 + x;
  const left = new Set(cells.map(([x, y]) => keyOf(x, y)));
  const groups: Cell[][] = [];
  for (const cell of cells) {
    if (!left.delete(keyOf(...cell))) continue;
    const group = [cell];
    for (const [x, y] of group) {
      yield;
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          if (left.delete(keyOf(x + dx, y + dy))) group.push([x + dx, y + dy]);
        }
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The groups of cells that are out of reach of the rest, and would fly if they were alone. */
export function* shipsIn(pattern: Quadtree, rule: Rule): Job<LifeObject[]> {
  const ships = [];
  for (const group of yield* groupsOf(pattern.cells(), REACH)) {
    const { width, height } = boundsOf(group);
    if (Math.max(width, height) > SHIP_SIDE) continue;
    const object = yield* objectOf(group, rule, SHIP_PERIOD);
    if (object?.dx || object?.dy) ships.push(object);
  }
  return ships;
}

export function haveSameVelocity(a: Motion, b: Motion): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** A spaceship, or the several that it is if they only fly side by side. */
export function* splitShip(ship: LifeObject, rule: Rule): Job<LifeObject[]> {
  const parts = [];
  for (const piece of yield* groupsOf(ship.phases[0], 1)) {
    const part = yield* objectOf(piece, rule, ship.period);
    if (!part || !haveSameVelocity(part, ship)) return [ship];
    parts.push(part);
  }
  return parts;
}

/**
 * The objects in a pattern that repeats in place. `covered` is every cell that it ever has alive.
 * Pieces that lie close are told apart, as two blocks side by side are, if each does alone what it
 * does there.
 */
export function* objectsIn(
  pattern: Quadtree,
  covered: Quadtree,
  rule: Rule,
  period: number,
): Job<LifeObject[] | undefined> {
  const alive = new Set(pattern.cells().map(String));
  function* objectCovering(area: Cell[]): Job<LifeObject | undefined> {
    const object = yield* objectOf(area.filter((cell) => alive.has(`${cell}`)), rule, period);
    const cells = new Set(object?.phases.flat().map(String));
    if (cells.size === area.length && area.every((cell) => cells.has(`${cell}`))) return object;
  }

  const objects: LifeObject[] = [];
  for (const group of yield* groupsOf(covered.cells(), REACH)) {
    const whole: LifeObject[] = [];
    const dependent: Cell[][] = [];
    for (const piece of yield* groupsOf(group, 1)) {
      const object = yield* objectCovering(piece);
      if (object) whole.push(object);
      else dependent.push(piece);
    }
    if (dependent.length) {
      const rest = yield* objectCovering(dependent.flat());
      const object = rest ?? (yield* objectCovering(group));
      if (!object) return;
      if (!rest) whole.length = 0;
      whole.push(object);
    }
    for (const object of whole) objects.push(object);
  }
  return objects;
}
