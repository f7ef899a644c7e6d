// What the reader is asked to do, and the key to the shapes that they do it with.
import { html } from "lit";
import { ruleNameOf } from "../../src/engine/world.ts";
import { instructionsOf } from "../../src/goals/registry.ts";
import { budgetOf, type Level } from "../../src/level/level.ts";
import { CONWAY } from "../../src/rules/rule.ts";
import * as look from "../../src/scene/looks.ts";
import { levelLayers } from "../../src/scene/layers.ts";
import { lookIcon } from "../board/controls.ts";
import { sentences } from "../playback/descriptions.ts";
import type { Player } from "./player.ts";
import type { GridSay } from "./words.ts";

export function describeGoal(say: GridSay, level: Level): string {
  return sentences(
    ...instructionsOf(level).map(({ key, values }) => say(key, values)),
    !level.avoid.isEmpty && say("avoid"),
    describeMove(say, level),
    level.edges === "wrap" && say("wraps"),
    ruleNameOf(level) !== CONWAY.name && say("rule", { rule: ruleNameOf(level) }),
  );
}

function describeMove(say: GridSay, level: Level): string {
  const n = budgetOf(level);
  const hasZone = !!levelLayers(level, 0).slots;
  if (level.seedIsAnswer) return say(hasZone ? "markInZone" : "markAnywhere");
  if (level.pieces) return say(hasZone ? "piecesInZone" : "piecesAnywhere", { n });
  const budget = say(n === 1 ? "oneCell" : n < Infinity ? "upTo" : "cells", { n });
  return say("place", { where: say(hasZone ? "inZone" : "anywhere"), budget });
}

export function legend({ game: { level, concealed }, say, isChallenged }: Player) {
  if (level.seedIsAnswer) {
    return keyTo(say, "legend", [
      ["alive", look.FIXED, concealed],
      ["yourMark", look.MARKED, concealed],
      ["markRight", look.RIGHT, !concealed],
      ["markMissed", look.MISSED, !concealed],
      ["markWrong", look.WRONG, !concealed],
    ]);
  }
  return keyTo(say, "legend", [
    ["yours", look.ALIVE, isChallenged],
    ["fixed", look.FIXED, isChallenged && level.fixed.size],
    ["trail", look.TRAIL, isChallenged && level.forecast !== "off"],
    ["target", look.TARGET, level.targets.size],
    ["forbidden", look.AVOID, level.avoid.size],
  ]);
}

/** The key to what a tool has added to the board. It goes with the tools, so it moves no control. */
export function toolLegend({ modes, say }: Player) {
  return keyTo(say, "tool-legend", [
    ["born", look.BORN, modes.changes],
    ["dying", look.DYING, modes.changes],
  ]);
}

type Entry = readonly [word: Parameters<GridSay>[0], look: look.Look, wanted: unknown];

function keyTo(say: GridSay, part: string, entries: readonly Entry[]) {
  const shown = entries.filter(([, , wanted]) => wanted).map(([word, shape]) =>
    html`<span>${lookIcon(shape)}<span .textContent=${say(word)}></span></span>`
  );
  const isEmpty = !shown.length;
  return html`<p class="row legend" part=${part} aria-hidden="true" ?hidden=${isEmpty}>${shown}</p>`;
}
