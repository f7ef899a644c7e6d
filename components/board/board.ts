import { html, type ReactiveController, type ReactiveControllerHost } from "lit";
import { runFor } from "../../src/base/job.ts";
import type { Cell } from "../../src/cells/grid.ts";
import type { Level } from "../../src/level/level.ts";
import { Projection } from "../../src/scene/projection.ts";
import type { Point } from "../../src/scene/shapes.ts";
import type { Style } from "../painting/surface.ts";
import { keepStyles } from "../shared/keep-styles.ts";
import { Camera } from "./camera.ts";
import { Display, type Picture } from "./display.ts";
import { Frames } from "./frames.ts";
import { type ClientPoint, isFullScreen, placeIn } from "./gestures.ts";
import { Input, type Receiver } from "./input.ts";
import { pixelsOf, prefersCalm, type Presence, watchSurroundings } from "./surroundings.ts";
import { Theme } from "./theme.ts";

export type { Picture };

/** What a board shows, and where its input goes. */
export interface Subject extends Receiver {
  picture(): Picture;
  /** Moves time on, and calls `redraw` if that changed the picture. True if it wants more. */
  advance?(milliseconds: number): boolean;
}

/** How much of a frame may go to a history that has let go of the generation on show. */
const CATCH_UP_MS = 8;

/** A canvas of cells with a cursor and a camera. It knows nothing of the game. */
export class Board implements ReactiveController {
  readonly canvas = document.createElement("canvas");
  readonly camera = new Camera(() => this.#cameraMoved());
  subject?: Subject;

  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #input = new Input(this);
  readonly #display = new Display(this.canvas);
  readonly #theme = new Theme(() => this.#restyle());
  readonly #frames = new Frames((milliseconds) => {
    const more = this.#presence === "seen" && this.subject?.advance?.(milliseconds);
    if (this.#stale) this.#paint(milliseconds);
    return more || this.#stale;
  });
  #level?: Level;
  #connection?: AbortController;
  #presence: Presence = "away";
  #stale = false;
  /** Whether the reader has moved the camera since the last painting. */
  #steered = false;
  /** What the host last rendered of the camera and the labels. */
  #rendered = "";

  constructor(host: ReactiveControllerHost & HTMLElement) {
    const { canvas } = this;
    this.#host = host;
    canvas.part = "board";
    canvas.tabIndex = 0;
    // Screen readers hand the arrow keys only to an application.
    canvas.setAttribute("role", "application");
    canvas.addEventListener("contextrestored", () => {
      this.#display.forget();
      this.redraw();
    });
    host.addController(this);
  }

  get cursor(): Cell {
    return this.#input.cursor;
  }

  set cursor(cell: Cell) {
    this.#input.cursor = cell;
  }

  /** The cell under the mouse. */
  get hovered(): Cell | undefined {
    return this.#input.hovered;
  }

  /** The colours and the font that the page gives the board. */
  get style(): Style {
    return this.#theme.read();
  }

  hostConnected(): void {
    const { signal } = this.#connection = new AbortController();
    const { ownerDocument } = this.#host;
    keepStyles(this.#host);
    ownerDocument.addEventListener("fullscreenchange", () => this.#host.requestUpdate(), {
      signal,
    });
    watchSurroundings(this.canvas, this.#host, signal, {
      presence: (presence) => {
        this.#presence = presence;
        this.#frames.useWindow(presence === "away" ? null : ownerDocument.defaultView);
        if (presence !== "away") this.#restyle();
        // A hidden tab keeps its picture, which the browser shows before the page's first frame.
        else if (!ownerDocument.hidden) this.#display.forget();
      },
      resized: () => this.#restyle(),
      // A board that was never scrolled to has not been painted yet.
      printing: () => this.#paint(Infinity),
    });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdated(): void {
    this.redraw();
  }

  /** The board's markup, for a host that uses `boardStyles` and puts it inside `.frame`. */
  render(level: Level, label: string, fingerDraws = false) {
    const { canvas, camera } = this;
    const { labels } = this.#display;
    this.#level = level;
    if (camera.show(level)) this.#input.reset();
    this.#rendered = this.#renderedState();
    canvas.setAttribute("aria-label", label);
    const isFull = isFullScreen(canvas);
    canvas.style.touchAction = fingerDraws || isFull ? "none" : "";
    canvas.style.width = canvas.style.height = isFull && level.edges === "open" ? "100%" : "";
    // A content security policy allows the `style` property, but not the attribute.
    const shape = `--_aspect: ${camera.aspect}; --_columns: ${camera.columns};` +
      (labels.overflow ? `margin-bottom: ${labels.overflow}px` : "");
    return html`
      <div class="stage" part="stage" .style=${shape}>
        ${canvas}${labels.element}${this.#theme.swatches}
      </div>
    `;
  }

  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  redraw(): void {
    this.#stale = true;
    this.#frames.request();
  }

  /** The cell under a pointer, if it is over the canvas. */
  cellAt(point: ClientPoint): Cell | undefined {
    const place = placeIn(this.canvas, point);
    if (place.every((share) => share >= 0 && share < 1)) return this.cellAtPlace(place);
  }

  /** The cell at a point, given in fractions of the canvas, or the nearest on show. */
  cellAtPlace(place: Point): Cell {
    return this.camera.nearest(this.#projection().cellAt(place));
  }

  #projection(): Projection {
    const [width, height] = pixelsOf(this.canvas);
    return new Projection(this.camera.view, width, height, width / this.canvas.clientWidth);
  }

  #paint(milliseconds: number): void {
    const { camera, subject } = this;
    const level = this.#level;
    this.#stale = false;
    camera.width = this.canvas.clientWidth;
    camera.height = this.canvas.clientHeight;
    if (!subject || !level || !camera.width) return;
    const picture = subject.picture();
    const { moment } = picture;
    const isPrint = milliseconds === Infinity;
    const reaching = moment?.timeline.reach(moment.generation);
    if (reaching && !isPrint && !runFor(reaching, CATCH_UP_MS).done) return this.redraw();
    camera.advance(moment, prefersCalm() ? Infinity : milliseconds);

    const outlined = { ...picture, outlines: this.#input.withOwn(picture.outlines) };
    const isUrgent = isPrint || this.#steered;
    // Playback or a held key runs on, and the picture catches up when it is safe.
    const style = isPrint ? this.style : this.#theme.current;
    const isShown = this.#display.show(level, outlined, this.#projection(), style, isUrgent);
    this.#steered = camera.gliding;
    if (!isShown || camera.moving) this.redraw();
    this.#updateHost();
  }

  #cameraMoved(): void {
    this.#steered = true;
    this.redraw();
    this.#updateHost();
  }

  #updateHost(): void {
    if (this.#renderedState() !== this.#rendered) this.#host.requestUpdate();
  }

  #renderedState(): string {
    const { aspect, columns, taken, tracks, zoomable, canZoomIn, canZoomOut } = this.camera;
    const { overflow } = this.#display.labels;
    return `${[aspect, columns, taken, tracks, zoomable, canZoomIn, canZoomOut, overflow]}`;
  }

  /** The controls may be in view when the canvas is not, so their colours wait for no frame. */
  #restyle(): void {
    this.#theme.read();
    this.#display.labels.remeasure();
    this.redraw();
  }
}
