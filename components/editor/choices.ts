import { html } from "lit";
import { live } from "lit/directives/live.js";

interface Choices<Value> {
  /** The group's CSS part and class. */
  name: string;
  label: string;
  values: readonly Value[];
  picked: Value;
  pick(value: Value): void;
  show(value: Value): unknown;
}

/** A row of radio buttons that look like tiles: one Tab stop, with arrows between them. */
export function choices<Value>({ name, label, values, picked, pick, show }: Choices<Value>) {
  const tiles = values.map((value) =>
    html`
      <label>
        <input type="radio" name=${name} .checked=${live(value === picked)}
          @change=${() => pick(value)}>
        <span>${show(value)}</span>
      </label>
    `
  );
  return html`
    <div class="choices ${name}" part=${name} role="radiogroup"
      aria-label=${label}>${tiles}</div>
  `;
}
