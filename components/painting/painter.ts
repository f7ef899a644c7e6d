import { isSameSize } from "../../src/cells/grid.ts";
import { type Look, RING } from "../../src/scene/looks.ts";
import type { Scene } from "../../src/scene/scene.ts";
import type { Shape } from "../../src/scene/shapes.ts";
import { Sprites } from "../../src/scene/sprites.ts";
import { paintFallback } from "./fallback.ts";
import { type Blocks, blocksOf } from "./frame.ts";
import { CanvasSurface, channelsOfCss, offscreenContext, type Style } from "./surface.ts";
import { paintWithWebGl } from "./webgl.ts";

/** All that goes on a canvas. */
export interface Painting {
  scene: Scene;
  /** Drawn over the cells, in CSS pixels. */
  overlay: Shape[];
  /** The same object for as long as it is the same. */
  style: Style;
  /** A win's progress, from 0 to 1. */
  sweep?: number | null;
}

/** Puts scenes on one canvas. It keeps caches, and nothing that cannot be drawn again. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  #styled?: { style: Style; sprites: Sprites; glow: number[] };
  #blocks?: Blocks;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  paint(painting: Painting): void {
    const { scene, style } = painting;
    const { projection, looks } = scene;
    const { width, height, density, squares } = projection;
    const canvas = this.#canvas;
    const target = canvas.getContext("2d")!;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    if (this.#styled?.style !== style) {
      const sprites = new Sprites((...size) => new CanvasSurface(offscreenContext(...size), style));
      this.#styled = { style, sprites, glow: channelsOfCss(style.colours.win) };
    }
    if (!this.#blocks || !isSameSize(this.#blocks, squares)) {
      this.#blocks = blocksOf(squares);
    }

    const { sprites, glow } = this.#styled;
    const sweep = painting.sweep ?? -1;
    const atlas = sprites.atlasOf(sweep < 0 ? looks : [...looks, ...looks.map(won)], projection);
    // The ring leads the sweep, and has left the board when the sweep ends.
    const ripple = sweep * (1 + RING.width);
    const frame = { scene, atlas, blocks: this.#blocks, sweep, ripple, glow };
    if (!paintWithWebGl(target, frame)) paintFallback(target, frame);
    new CanvasSurface(target, style).draw(painting.overlay, density);
  }

  /** Frees the canvas's pixels, which the browser holds several times over, and the caches. */
  release(): void {
    Object.assign(this.#canvas, { width: 0, height: 0 });
    this.#styled = undefined;
    this.#blocks = undefined;
  }
}

function won(look: Look): Look {
  return look.state === "alive" ? { ...look, state: "won" } : look;
}
