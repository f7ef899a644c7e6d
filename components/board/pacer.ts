import { FLASH_GAP_MS, isFlash, type Samples, samplesOf } from "../../src/scene/flash.ts";
import type { Scene } from "../../src/scene/scene.ts";
import type { Painting } from "../painting/painter.ts";

/** Decides whether a painting goes on the canvas now: not if it is there already, or would strobe. */
export class Pacer {
  /** The last scene that it has no more use for. */
  spare?: Scene;
  #shown?: { painting: Painting; samples: Samples };
  #flashedAt = -Infinity;

  /** An `urgent` painting is never held back: a pan is movement, and must keep up with the hand. */
  judge(painting: Painting, urgent: boolean): "paint" | "skip" | "wait" {
    const shown = this.#shown;
    this.spare = painting.scene;
    if (shown && alike(shown.painting, painting)) return "skip";
    const samples = samplesOf(painting.scene);
    if (shown && !urgent && isFlash(shown.samples, samples)) {
      const now = performance.now();
      if (now - this.#flashedAt < FLASH_GAP_MS) return "wait";
      this.#flashedAt = now;
    }
    this.spare = shown?.painting.scene;
    this.#shown = { painting, samples };
    return "paint";
  }

  /** The canvas no longer holds what was painted. */
  forget(): void {
    this.#shown = undefined;
    this.spare = undefined;
  }
}

function alike(a: Painting, b: Painting): boolean {
  const summary = ({ scene, overlay, sweep }: Painting) =>
    JSON.stringify([scene.projection, scene.looks, overlay, sweep]);
  if (a.style !== b.style || summary(a) !== summary(b)) return false;
  const ours = a.scene.indexes;
  const theirs = b.scene.indexes;
  for (let i = 0; i < ours.length; i++) if (ours[i] !== theirs[i]) return false;
  return true;
}
