import { html, nothing } from "lit";
import type { Journey } from "./journey.ts";
import type { Stage, Standing } from "./stage.ts";
import { thumbnail } from "./thumbnail.ts";
import type { CampaignSay } from "./words.ts";

const BADGES: Partial<Record<Standing, string>> = {
  solved: "M9.8 18.5 3.9 12.6l2.5-2.5 3.4 3.4 7.8-7.8 2.5 2.5z",
  starred: "M12 2.5l2.8 6 6.6.8-4.9 4.5 1.3 6.5-5.8-3.2-5.8 3.2 1.3-6.5-4.9-4.5 6.6-.8z",
  broken: "M10 4h4v10h-4zm0 12.5h4v4h-4z",
};

/** A standing as a shape. The words beside it say the same. */
export function badge(standing: Standing) {
  const path = BADGES[standing];
  if (!path) return nothing;
  return html`
    <svg class="badge ${standing}" viewBox="-3 -3 30 30" aria-hidden="true">
      <path d=${path} />
    </svg>
  `;
}

export function labelOf(say: CampaignSay, { level, number }: Stage): string {
  return level?.label ?? say("untitled", { n: number });
}

/** Every level by chapter, with the totals. It is one Tab stop, and the arrows move within it. */
export function levelMap(journey: Journey, say: CampaignSay, open: (stage: Stage) => void) {
  const { total, solved, starred, stars } = journey.totals, { title } = journey.course;
  const tile = (stage: Stage) => {
    const { number: n, standing } = stage, isCurrent = stage === journey.current;
    const name = say("tile", { n, label: labelOf(say, stage), standing: say(`${standing}Level`) });
    return html`
      <li>
        <button type="button" part="tile" class=${standing} title=${name} aria-label=${name}
          aria-current=${isCurrent ? "step" : nothing} tabindex=${isCurrent ? 0 : -1}
          @click=${() => open(stage)}>
          ${thumbnail(stage.level)}
          <span class="number">${n}</span>
          ${badge(standing)}
        </button>
      </li>
    `;
  };
  return html`
    <div part="map" id="map" role="group" aria-label=${say("levelMap")} @keydown=${moveFocus}>
      ${title ? html`<p class="course" dir="auto">${title}</p>` : nothing}
      <p part="total" class="row" ?hidden=${!total}>
        <span>${badge("solved")}<bdi>${say("solvedTotal", { n: solved, total })}</bdi></span>
        <span ?hidden=${!stars}>${badge("starred")}<bdi>${say("starredTotal", {
          n: starred,
        })}</bdi></span>
      </p>
      <progress max=${total || 1} value=${solved} aria-hidden="true" ?hidden=${!total}></progress>
      ${journey.chapters.map(({ title, stages }) =>
        html`
          ${title ? html`<h3 part="chapter" dir="auto">${title}</h3>` : nothing}
          <ol aria-label=${title ?? nothing}>${stages.map(tile)}</ol>
        `
      )}
    </div>
  `;
}

function moveFocus(event: KeyboardEvent): void {
  const map = event.currentTarget as HTMLElement, from = event.target as HTMLButtonElement;
  const tiles = [...map.querySelectorAll("button")], at = tiles.indexOf(from);
  const right = getComputedStyle(map).direction === "rtl" ? -1 : 1;
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowRight: () => tiles[at + right],
    ArrowLeft: () => tiles[at - right],
    ArrowDown: () => nearestInNextRow(from, tiles.slice(at)),
    ArrowUp: () => nearestInNextRow(from, tiles.slice(0, at).reverse()),
    Home: () => tiles[0],
    End: () => tiles.at(-1),
  };
  if (!Object.hasOwn(moves, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  moves[event.key]()?.focus();
}

/** Chapters wrap and differ in length, so rows are found by where the tiles lie. */
function nearestInNextRow(from: HTMLElement, beyond: HTMLElement[]): HTMLElement | undefined {
  const top = beyond.find((tile) => tile.offsetTop !== from.offsetTop)?.offsetTop;
  const gap = (tile: HTMLElement) => Math.abs(tile.offsetLeft - from.offsetLeft);
  return beyond.filter((tile) => tile.offsetTop === top).sort((a, b) => gap(a) - gap(b))[0];
}
