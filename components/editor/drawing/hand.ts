import { type Draft, kindUses, LAYERS } from "../../../src/authoring/draft.ts";
import { callsFor } from "../../../src/authoring/purpose.ts";
import type { Stamp } from "../../tools/stamp.ts";

const BRUSHES = [...LAYERS, "erase", "mark", "view"] as const;
/** What the mark brush does: make a box, change the chosen mark's cells, or aim its arrow. */
export const MARK_TOOLS = ["box", "cells", "arrow"] as const;

export type Brush = typeof BRUSHES[number];

/** What the author draws with. None of it is their work. */
export class Hand {
  /** It may be one that the present draft does not offer. */
  chosen: Brush = "targets";
  stamp?: Stamp;
  markTool: typeof MARK_TOOLS[number] = "box";
  /** The place of the chosen mark among the draft's. */
  markIndex?: number;
  fingerDraws = false;

  /** An arrow needs a chosen mark to start from. */
  canAim({ marks }: Draft): boolean {
    return !!marks[this.markIndex ?? -1];
  }

  markToolFor(draft: Draft): typeof MARK_TOOLS[number] {
    return this.markTool === "arrow" && !this.canAim(draft) ? "box" : this.markTool;
  }
}

/** The brushes that a draft has a use for, in the order of their keys. */
export function brushesOf(draft: Draft): Brush[] {
  if (draft.kind === "figure") return ["seed", "fixed", "erase", "mark", "view"];
  const layers = LAYERS.filter((layer) =>
    callsFor(draft, layer) || kindUses(draft.kind, layer) && !draft.layers[layer].isEmpty
  );
  return [...layers, "erase", "mark"];
}

export function paintsCells(brush: Brush): brush is Exclude<Brush, "mark" | "view"> {
  return brush !== "mark" && brush !== "view";
}
