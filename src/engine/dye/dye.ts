import { finish, type Job } from "../../base/job.ts";
import type { CellSet } from "../../cells/cell-set.ts";
import { Quadtree } from "../../cells/quadtree.ts";
import {
  areaOf,
  around,
  between,
  encloses,
  gridOf,
  grown,
  lastCellOf,
  overlap,
  type Rectangle,
} from "../../cells/rectangle.ts";
import { MAX_SIDE } from "../../cells/side.ts";
import type { Timeline } from "../timeline.ts";
import type { World } from "../world.ts";
import { Colouring } from "./colouring.ts";

/** The live cells among `cells` take a colour, from 1 to 255, at a generation. */
export interface DyeSource {
  readonly cells: CellSet;
  readonly colour: number;
  readonly generation?: number;
}

/** Dye is handed on a generation at a time, so it is followed only this far. */
export const MAX_DYE_GENERATION = 100_000;

/** The most bytes that the checkpoints may take. */
const BUDGET = 32 * 2 ** 20;

/** The colours of one generation, and where on the plane they lie. */
interface Stage {
  generation: number;
  area: Rectangle;
  colouring: Colouring;
  /** The area's live cells in this generation and the next, as far as they have been read. */
  live: CellSet[];
  /** Those of the generation before, to read into. */
  spare?: CellSet;
}

/**
 * Colours that follow descendants through a history. A survivor keeps its colour, and a newborn
 * takes the commonest among its parents, of which having none is one. A tie goes to the lowest
 * number. On the open plane it is followed within the largest board that could lie around this one.
 */
export class Dye {
  readonly #timeline: Timeline;
  readonly #sources: readonly DyeSource[];
  readonly #isOpen: boolean;
  /** Where dye can go. */
  readonly #region: Rectangle;
  #stage?: Stage;
  /** In order, one every `#spacing` generations. */
  #checkpoints: Stage[] = [];
  #spacing = 64;
  #shown?: { generation: number; cells: Map<number, CellSet | Quadtree> };

  constructor(timeline: Timeline, sources: readonly DyeSource[]) {
    const { world } = timeline;
    this.#timeline = timeline;
    this.#sources = sources;
    this.#isOpen = world.edges === "open";
    const x = world.columns - MAX_SIDE >> 1;
    const y = world.rows - MAX_SIDE >> 1;
    this.#region = this.#isOpen ? { x, y, width: MAX_SIDE, height: MAX_SIDE } : areaOf(world);
  }

  get bytes(): number {
    return weigh(this.#checkpoints) + (this.#stage?.colouring.bytes ?? 0);
  }

  /** Makes a generation cheap to read. It yields its progress, and can be dropped at any pause. */
  *reach(generation: number): Job {
    if (generation > MAX_DYE_GENERATION) return;
    for (;;) {
      const stage = this.#stageBefore(generation);
      const unread = stage.generation + stage.live.length;
      if (stage.live.length < 2 && unread <= generation) {
        yield* this.#timeline.reach(unread);
        // Another reader may have moved the stage during a pause.
        if (stage.generation + stage.live.length !== unread) continue;
        stage.live.push(this.#read(unread, stage));
      } else if (stage.generation < generation) {
        this.#advance(stage);
        yield stage.generation / generation;
      } else return;
    }
  }

  /** The live cells of each colour that has any. */
  cellsAt(generation: number): ReadonlyMap<number, CellSet | Quadtree> {
    if (generation > MAX_DYE_GENERATION) return new Map();
    if (this.#shown?.generation === generation) return this.#shown.cells;
    finish(this.reach(generation));
    const { area, colouring, live } = this.#stage!;
    const cells = new Map<number, CellSet | Quadtree>();
    for (const [colour, set] of colouring.split(live[0])) {
      cells.set(colour, this.#isOpen ? Quadtree.ofBoard(set).moved(area.x, area.y) : set);
    }
    this.#shown = { generation, cells };
    return cells;
  }

  /** Moves to the latest stage that is known and is not past a generation. */
  #stageBefore(generation: number): Stage {
    const stage = this.#stage;
    const passed = Math.min(Math.floor(generation / this.#spacing), this.#checkpoints.length);
    const checkpoint: Stage | undefined = this.#checkpoints[passed - 1];
    if (stage && stage.generation <= generation && stage.generation >= passed * this.#spacing) {
      return stage;
    }
    return this.#stage = checkpoint ? copyOf(checkpoint) : this.#firstStage();
  }

  #firstStage(): Stage {
    const board = areaOf(this.#timeline.world);
    const area = this.#roomFor(board);
    const stage = { generation: 0, area, colouring: new Colouring(this.#worldOf(area)), live: [] };
    this.#paint(stage);
    return stage;
  }

  /** Takes the stage one generation on, or some of the way. */
  #advance(stage: Stage): void {
    const [now, next] = stage.live;
    if (!stage.colouring.advance(now, next)) return;
    stage.generation++;
    stage.live = [next];
    stage.spare = now;
    this.#paint(stage);
    if (this.#isOpen) this.#makeRoom(stage);
    if (stage.generation === (this.#checkpoints.length + 1) * this.#spacing) this.#keep(stage);
  }

  #paint({ generation, area, colouring }: Stage): void {
    for (const source of this.#sources) {
      if ((source.generation ?? 0) !== generation) continue;
      colouring.paint(source.cells.window(area), source.colour);
    }
  }

  /** Sees to it that the area holds every cell that can be dyed next, and its parents. */
  #makeRoom(stage: Stage): void {
    const { area, colouring } = stage;
    const { extent } = colouring;
    if (!extent) return;
    const room = this.#roomFor({ ...extent, x: extent.x + area.x, y: extent.y + area.y });
    if (encloses(area, room)) return;
    const larger = around(area, room);
    stage.colouring = colouring.placed(this.#worldOf(larger), area.x - larger.x, area.y - larger.y);
    stage.area = larger;
    stage.live = [];
    stage.spare = undefined;
  }

  /** The plane is read quickest in whole squares of 32 cells a side. */
  #roomFor(area: Rectangle): Rectangle {
    const room = grown(area, 2);
    const [right, bottom] = lastCellOf(room);
    return overlap(between([room.x & ~31, room.y & ~31], [right | 31, bottom | 31]), this.#region)!;
  }

  #keep(stage: Stage): void {
    this.#checkpoints.push(copyOf(stage));
    while (weigh(this.#checkpoints) > BUDGET) {
      this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2);
      this.#spacing *= 2;
    }
  }

  #read(generation: number, { area, spare }: Stage): CellSet {
    const timeline = this.#timeline;
    return this.#isOpen ? timeline.windowAt(generation, area, spare) : timeline.frameAt(generation);
  }

  #worldOf(area: Rectangle): World {
    const { rule, edges, shift } = this.#timeline.world;
    return { ...gridOf(area), rule, edges, shift };
  }
}

function copyOf({ generation, area, colouring }: Stage): Stage {
  return { generation, area, colouring: colouring.placed(), live: [] };
}

function weigh(stages: Stage[]): number {
  return stages.reduce((bytes, { colouring }) => bytes + colouring.bytes, 0);
}
