// Proves that a pattern on the open plane is a gun, or has settled while spaceships escape.
//
// Two generations a period apart must be the same but for spaceships: strays, which have flown on,
// and leaders, each of which heads a stream that has grown by one. If none of those can ever meet
// the rest, a stream or each other, then by induction every later period goes the same way.
import type { Job } from "../base/job.ts";
import type { Cell } from "../cells/grid.ts";
import { Quadtree } from "../cells/quadtree.ts";
import type { Timeline } from "../engine/timeline.ts";
import { avoidsStream, courseOf, lastMeeting, standingAt } from "./course.ts";
import type { Identity } from "./identity.ts";
import { cellsAfter, haveSameVelocity, type LifeObject, shipsIn } from "./objects.ts";
import { firstWhere, withShortestPeriod } from "./search.ts";

/** The longest period that is tried, for a gun or for all the oscillators together. */
export const LONGEST_PERIOD = 1024;

/** How many cells that spoiled one period are tried first on the next. */
const SUSPECTS = 8;

/** How the pattern at `end` differs from that a period before. The ships' time 0 is `end`. */
interface Flight {
  readonly timeline: Timeline;
  readonly end: number;
  readonly period: number;
  readonly strays: LifeObject[];
  readonly leaders: LifeObject[];
}

export interface Escape {
  readonly identity: Identity;
  /** The spaceships that belong to no stream. Their first phase is at the generation looked at. */
  readonly strays: LifeObject[];
  /** The period of what stays. */
  readonly period: number;
}

/** What the pattern is, if spaceships are leaving it and it can be shown to stay so from `end`. */
export function* escapeBy(timeline: Timeline, end: number): Job<Escape | undefined> {
  const flight = yield* flightAt(timeline, end);
  if (!flight) return;
  const { period, strays, leaders } = flight;
  const clearFrom = yield* clearSince(flight);
  if (clearFrom === undefined) return;
  const from = yield* firstSettled(flight, clearFrom);
  if (leaders.length) return { identity: { kind: "gun", from, period }, strays, period };
  yield* timeline.reach(from);
  const population = timeline.populationAt(from);
  return { identity: { kind: "settles", from, population }, strays, period };
}

export function treeOf(ships: LifeObject[], time: number): Quadtree {
  return Quadtree.of(ships.flatMap((ship) => cellsAfter(ship, time)));
}

export function* planeAt(timeline: Timeline, generation: number): Job<Quadtree> {
  yield;
  yield* timeline.reach(generation);
  return timeline.planeAt(generation);
}

/** Finds the shortest period over which nothing but spaceships changes. */
function* flightAt(timeline: Timeline, end: number): Job<Flight | undefined> {
  const later = yield* planeAt(timeline, end);
  const ships = yield* shipsIn(later, timeline.world.rule);
  const rest = later.difference(treeOf(ships, 0));
  // Ships that all keep together are one spaceship.
  if (!ships.length || rest.isEmpty && ships.every((ship) => haveSameVelocity(ship, ships[0]))) {
    return;
  }

  let suspects: Cell[] = [];
  return yield* withShortestPeriod(Math.min(end, LONGEST_PERIOD), function* (period) {
    yield* timeline.reach(end - period);
    if (!suspects.every((cell) => timeline.holdsAt(end - period, ...cell))) return;
    const earlier = timeline.planeAt(end - period);
    suspects = rest.difference(earlier).cells().slice(0, SUSPECTS);
    if (suspects.length) return;
    const sorted = yield* sortShips(ships, earlier, later, period);
    return sorted && { timeline, end, period, ...sorted };
  });
}

/** Which ships account for the difference between two generations, if they do. */
function* sortShips(
  ships: LifeObject[],
  earlier: Quadtree,
  later: Quadtree,
  period: number,
): Job<Pick<Flight, "strays" | "leaders"> | undefined> {
  const isIn = (tree: Quadtree, ship: LifeObject, time: number) =>
    cellsAfter(ship, time).every((cell) => tree.has(...cell));
  const strays: LifeObject[] = [];
  const others = new Set(ships);
  // A ship is a stray if no other has taken its place. Without it, the one ahead may be too.
  for (let known = -1; known < strays.length;) {
    known = strays.length;
    for (const ship of others) {
      yield;
      if (!isIn(earlier, ship, -period) || isIn(later, ship, -period)) continue;
      others.delete(ship);
      strays.push(ship);
    }
    earlier = earlier.difference(treeOf(strays.slice(known), -period));
    later = later.difference(treeOf(strays.slice(known), 0));
  }
  const leaders = [...others].filter((ship) => !isIn(earlier, ship, 0));
  if (later.difference(treeOf(leaders, 0)).equals(earlier)) return { strays, leaders };
}

/** The generation since which no ship was near anything, if none will ever be again. */
function* clearSince({ timeline, end, period, strays, leaders }: Flight): Job<number | undefined> {
  const ships = [...strays, ...leaders].map(courseOf);
  if (!ships.length) return;
  const streams = ships.slice(strays.length);
  let latest = -Infinity;
  for (const [index, ship] of ships.entries()) {
    yield;
    for (const other of ships.slice(index + 1)) latest = Math.max(latest, lastMeeting(ship, other));
    if (latest >= -period || !streams.every((each) => avoidsStream(ship, each, period))) return;
  }

  let covered = Quadtree.of();
  for (let time = -period; time < 0; time++) {
    const rest = (yield* planeAt(timeline, end + time)).difference(treeOf(strays, time));
    const fresh = rest.difference(covered).cells().map(standingAt);
    covered = covered.union(rest);
    for (const [index, ship] of ships.entries()) {
      yield;
      // A leader sees this phase of the rest a period later, when the ship after it is there.
      const since = index < strays.length ? time : time + period;
      for (const cell of fresh) {
        const meeting = lastMeeting(ship, cell);
        if (meeting >= since) return;
        latest = Math.max(latest, meeting);
      }
    }
  }
  return Math.max(0, Math.min(end + Math.ceil(latest), end - period));
}

/** The first generation from which every one is as the flight foretells. */
function* firstSettled(flight: Flight, clearFrom: number): Job<number> {
  const { timeline, end, period, strays, leaders } = flight;

  /** A generation without some ships, if they are all there. */
  function* without(ships: LifeObject[], generation: number): Job<Quadtree | undefined> {
    const plane = yield* planeAt(timeline, generation);
    const cells = treeOf(ships, generation - end);
    if (cells.difference(plane).isEmpty) return plane.difference(cells);
  }

  function* isSettled(generation: number): Job<boolean> {
    const laps = leaders.length ? 1 : Math.floor((end - generation) / period);
    const earlier = yield* without(strays, generation);
    const later = earlier && (yield* without([...strays, ...leaders], generation + laps * period));
    return !!later?.equals(earlier!);
  }

  // While the ships are clear, what has settled stays so. Before that, one might yet be brushed.
  let from = end - period;
  if (!leaders.length) from = yield* firstWhere(clearFrom, from, isSettled);
  while (from > 0 && (yield* isSettled(from - 1))) from--;
  return from;
}
