import { html, nothing } from "lit";
import type { Values } from "../../src/base/template.ts";
import { button } from "../board/controls.ts";
import type { GridSay } from "./words.ts";

type Word = Parameters<GridSay>[0];

/** A choice that the reader is given. It holds keys, since the language may change while it stands. */
export interface Offer {
  text: Word;
  values?: Values;
  /** With no label, it is only something to know. */
  label?: Word;
  act?(): void;
}

export function offerList(say: GridSay, offers: readonly Offer[], dismiss: () => void) {
  if (!offers.length) return nothing;
  const rows = offers.map(({ text, values, label, act }) => {
    const take = label && act ? button(say(label), act, { part: "offer" }) : nothing;
    return html`<p class="row"><span dir="auto" .textContent=${
      say(text, values)
    }></span>${take}</p>`;
  });
  return html`
    <div part="offers" role="status">
      <div>${rows}</div>
      ${button(say("dismiss"), dismiss, { part: "dismiss", lineIcon: "M7 7l10 10M17 7L7 17" })}
    </div>
  `;
}
