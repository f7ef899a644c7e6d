import { runFor } from "../../src/base/job.ts";
import type { Level } from "../../src/level/level.ts";
import { Dyes } from "../../src/scene/dyes.ts";
import { leaderShapes } from "../../src/scene/labels.ts";
import type { Layers, Moment } from "../../src/scene/layers.ts";
import { frameShape, markShapes, type Outline } from "../../src/scene/overlay.ts";
import type { Projection } from "../../src/scene/projection.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { Painter } from "../painting/painter.ts";
import type { Style } from "../painting/surface.ts";
import { Labels } from "./labels.ts";
import { Pacer } from "./pacer.ts";

/** All that a board shows in one frame. */
export interface Picture extends Layers {
  outlines?: Outline[];
  /** A win's progress, from 0 to 1. */
  sweep?: number | null;
}

/** How much of a frame may go to catching up with the dye. */
const DYE_MS = 8;

/** Puts pictures on a canvas, with their labels over it. */
export class Display {
  readonly labels = new Labels();
  readonly #painter: Painter;
  readonly #pacer = new Pacer();
  #dyes?: Dyes;

  constructor(canvas: HTMLCanvasElement) {
    this.#painter = new Painter(canvas);
  }

  /** False if it needs another frame: it would flash and is not `urgent`, or its dye is not ready. */
  show(level: Level, picture: Picture, projection: Projection, style: Style, urgent: boolean) {
    const { marks = [], outlines = [], moment, sweep } = picture;
    const labels = this.labels.layOut(level, moment?.generation ?? 0, projection, style);
    const overlay = [
      ...markShapes(marks, projection),
      ...leaderShapes(labels),
      ...outlines.map((outline) => frameShape(outline, projection)),
    ];
    const dyeing = moment && runFor(this.#dyesOf(level, moment).at(moment.generation), DYE_MS);
    const dyed = dyeing?.done ? dyeing.value : undefined;
    const scene = sceneOf({ ...picture, dyed }, projection, this.#pacer.spare);
    const painting = { scene, overlay, style, sweep };
    const verdict = this.#pacer.judge(painting, urgent);
    if (verdict === "wait") return false;
    if (verdict === "paint") this.#painter.paint(painting);
    this.labels.show(labels, projection, style);
    return dyeing?.done !== false;
  }

  /** Lets go of the last picture, so that the next is painted in full. */
  forget(): void {
    this.#pacer.forget();
    this.#painter.release();
    this.#dyes = undefined;
  }

  #dyesOf({ marks }: Level, { timeline }: Moment): Dyes {
    const dyes = this.#dyes;
    if (dyes?.timeline === timeline && dyes.marks === marks) return dyes;
    return this.#dyes = new Dyes(marks, timeline);
  }
}
