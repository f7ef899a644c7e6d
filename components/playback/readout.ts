import { html } from "lit";
import type { Playback } from "./playback.ts";
import { typedGeneration } from "./typed-generation.ts";

/** The room for a number that has no end. */
const ENDLESS_DIGITS = 7;
const DOT = " · ";

/** The generation on show, under a field in which to type another. */
export function readout(playback: Playback) {
  const { game, say } = playback;
  // It has room for its longest number, so that the scrubber beside it never changes length.
  const { last } = game.run;
  const digits = last < Infinity ? `${last}`.length : ENDLESS_DIGITS;
  const submit = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const generation = typedGeneration(field.value);
    field.setCustomValidity(generation === undefined ? say("notAGeneration") : "");
    if (generation === undefined) return field.reportValidity();
    playback.go(generation);
  };
  const begin = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    field.setCustomValidity("");
    field.value = `${game.sought}`;
    field.select();
  };
  // The scrubber beside it speaks the generation and takes our keys, and a phone's keyboard closes.
  const leave = ({ target, key }: KeyboardEvent) => {
    const field = target as HTMLInputElement;
    if (key === "Escape") field.value = `${game.sought}`;
    else if (key !== "Enter" || typedGeneration(field.value) === undefined) return;
    field.closest(".timeline")!.querySelector("input")!.focus();
  };
  return html`
    <div part="readout" .style=${`--_digits: ${digits}`}>
      <p dir="auto" aria-hidden="true">
        <span></span><span class="spoken"></span><small></small><span class="spoken"></span>
      </p>
      <input part="generation" inputmode="numeric" autocomplete="off" title=${say("goTo")}
        aria-label=${say("goTo")} @focus=${begin} @change=${submit} @keydown=${leave}>
    </div>
  `;
}

/** Writes "Generation 4 · 5 alive" on two lines. The board itself shows what a third part says. */
export function writeReadout(root: ParentNode, text: string): void {
  const [generation, population = "", ...rest] = text.split(DOT);
  const pieces = [generation, population && DOT, population, ["", ...rest].join(DOT)];
  root.querySelectorAll("[part=readout] p > *").forEach((element, i) => {
    // Writing the same text again would have it laid out again.
    if (element.textContent !== pieces[i]) element.textContent = pieces[i];
  });
}
