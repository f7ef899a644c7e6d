import { clamp } from "../../src/base/clamp.ts";
import type { Cell } from "../../src/cells/grid.ts";
import { between, type Rectangle } from "../../src/cells/rectangle.ts";
import { isPuzzle, type Level } from "../../src/level/level.ts";
import { Framing } from "../../src/scene/framing.ts";
import { liveBoundsOf, type Moment } from "../../src/scene/layers.ts";
import type { Point } from "../../src/scene/shapes.ts";
import {
  centredOn,
  confined,
  fitted,
  holds,
  middleOf,
  onWholeCells,
  partWay,
  sameView,
} from "../../src/scene/views.ts";
import { zoomed } from "../../src/scene/zoom.ts";

/** In CSS pixels: smaller cells get zoom controls. */
const TAPPABLE = 18;
/** Far out on the open plane, a step of one cell could not be seen. This many CSS pixels can. */
const FAR_STEP = 8;
const GLIDE_MS = 260;

/** Which part of the plane is on a canvas: the author's view, until the reader takes the camera. */
export class Camera {
  /** The canvas in CSS pixels. */
  width = 0;
  height = 0;
  readonly #changed: () => void;
  #level?: Level;
  #framing?: Framing;
  #moment?: Moment;
  #bounds: Rectangle | null = null;
  /** Where the reader has sent the camera: to a view, or after the whole pattern. */
  #chosen?: { readonly view: Rectangle } | Framing;
  #glide?: { from: Rectangle; elapsed: number };

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** What is on show just now. */
  get view(): Rectangle {
    const glide = this.#glide;
    if (!glide) return this.destination;
    return partWay(glide.from, this.destination, 1 - (1 - glide.elapsed / GLIDE_MS) ** 3);
  }

  /** What is on show once the camera has stopped gliding. */
  get destination(): Rectangle {
    return this.#chosen ? this.#filling(this.#chosen.view) : this.#home;
  }

  /** The width over the height that the canvas should have. */
  get aspect(): number {
    const { width, height } = this.#isOpen && this.#framing?.view || this.destination;
    return +(width / height).toPrecision(8);
  }

  /** Whether the reader holds the camera. */
  get taken(): boolean {
    return !!this.#chosen;
  }

  /** Whether the author's view moves with the pattern. */
  get tracks(): boolean {
    return !!this.#framing?.tracks;
  }

  /** About how many cells the author's view has across. */
  get columns(): number {
    return this.#framing?.columns ?? 1;
  }

  /** Whether the camera is on its way to where the reader sent it. */
  get gliding(): boolean {
    return !!this.#glide;
  }

  get moving(): boolean {
    return this.gliding || !!this.#steering?.moving;
  }

  /** Whether there is more to see than the author's view, or its cells are too small to tap. */
  get zoomable(): boolean {
    const isCramped = this.width > 0 && this.width < this.#home.width * TAPPABLE;
    return this.taken || isCramped || this.#isOpen || !!this.#level?.view;
  }

  get canZoomIn(): boolean {
    return this.#zoomed(2).width < this.destination.width * 0.999;
  }

  get canZoomOut(): boolean {
    return !holds(this.destination, this.#zoomed(0.5));
  }

  /** The cells that a key moves the cursor by. */
  get stride(): number {
    const cellsAPixel = this.destination.width / (this.width || Infinity);
    return this.#isOpen && cellsAPixel > 1 ? Math.round(FAR_STEP * cellsAPixel) : 1;
  }

  /** A cell itself or, past the edge of a board that has one, the nearest that exists. */
  nearest([x, y]: Cell): Cell {
    const level = this.#level;
    if (!level) return [x, y];
    // One key too many must not carry a player off a puzzle, into an empty plane.
    if (this.#isOpen && (this.taken || level.view || !isPuzzle(level))) return [x, y];
    return [clamp(x, 0, level.columns - 1), clamp(y, 0, level.rows - 1)];
  }

  /** Starts afresh on a level, unless it has the same board and view. True if it did. */
  show(level: Level): boolean {
    const before = this.#level;
    this.#level = level;
    if (before && framesAlike(before, level)) return false;
    this.#framing = new Framing(level);
    this.#chosen = undefined;
    this.#glide = undefined;
    this.#moment = undefined;
    return true;
  }

  /** Keeps up with what is on the board. With no time given, it ends every movement. */
  advance(moment?: Moment, milliseconds = Infinity): void {
    this.#moment = moment;
    this.#bounds = moment && this.#isOpen ? liveBoundsOf(moment) : null;
    this.#steering?.advance(moment, milliseconds);
    if (!this.#glide) return;
    // The first frame of a movement has no time before it.
    this.#glide.elapsed += Math.max(milliseconds, 8);
    if (this.#glide.elapsed >= GLIDE_MS) this.#glide = undefined;
  }

  /** Goes back to the author's view. */
  giveBack(): void {
    if (this.#chosen) this.#handTo(undefined);
  }

  /** Holds the whole pattern, until the reader moves the camera again. */
  fit(): void {
    if (!this.#level || !this.#framing) return;
    const outline = { shape: this.#framing.shape, view: this.#framing.view };
    this.#handTo(new Framing({ ...this.#level, view: "fit" }, outline));
  }

  /** Zooms about a point, given in fractions of the canvas. A hand needs no gliding. */
  zoomBy(factor: number, point?: Point, glides = true): void {
    const view = this.#zoomed(factor, point);
    this.#go(point ? view : onWholeCells(view), glides);
  }

  /** Pans by fractions of the canvas. */
  panBy(u: number, v: number, glides = true): void {
    const view = glides ? this.destination : this.view;
    const moved = { ...view, x: view.x + u * view.width, y: view.y + v * view.height };
    this.#go(glides ? onWholeCells(moved) : moved, glides);
  }

  /** Brings a cell into view. */
  reveal(cell: Cell): void {
    const view = this.destination;
    const area = between(cell, cell);
    if (holds(view, area)) return;
    this.#go(onWholeCells(centredOn(middleOf(area), view.width, view.height)), true);
  }

  get #home(): Rectangle {
    return this.#filling(this.#framing?.view ?? between([0, 0], [0, 0]));
  }

  get #isOpen(): boolean {
    return this.#level?.edges === "open";
  }

  /** The open plane fills a canvas of any shape, as in full screen. */
  #filling(view: Rectangle): Rectangle {
    const { width, height } = this;
    const fits = Math.abs(view.height / view.width * width - height) < 2 + height / width;
    return fits || !this.#isOpen || !height ? view : fitted(view, { columns: width, rows: height });
  }

  /** What moves the camera by itself just now. */
  get #steering(): Framing | undefined {
    const chosen = this.#chosen ?? this.#framing;
    return chosen instanceof Framing ? chosen : undefined;
  }

  #handTo(framing: Framing | undefined): void {
    this.#glide = { from: this.view, elapsed: 0 };
    this.#chosen = framing;
    this.#steering?.advance(this.#moment);
    this.#changed();
  }

  #zoomed(factor: number, point: Point = [0.5, 0.5]): Rectangle {
    const level = this.#level;
    if (!level) return this.destination;
    const terms = { level, home: this.#home, pixels: this.width, bounds: this.#bounds };
    return zoomed(this.destination, factor, point, terms);
  }

  #go(wanted: Rectangle, glides: boolean): void {
    const level = this.#level;
    if (!level) return;
    const { view, aspect } = this;
    const to = this.#isOpen ? wanted : confined(wanted, level);
    if (sameView(to, this.destination)) return;
    this.#chosen = !this.tracks && sameView(to, this.#home) ? undefined : { view: to };
    this.#glide = glides && this.aspect === aspect ? { from: view, elapsed: 0 } : undefined;
    this.#changed();
  }
}

function framesAlike(a: Level, b: Level): boolean {
  // A pattern too large for a board has the same small one as any other.
  const terms = ({ columns, rows, edges, view, seedOutside }: Level) =>
    JSON.stringify([columns, rows, edges, view, view === "auto" && seedOutside?.bounds]);
  return a === b || terms(a) === terms(b);
}
