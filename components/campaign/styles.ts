import { css } from "lit";

export const campaignStyles = css`
  :host {
    width: 100%;
    max-width: 920px;
    margin: 1.5em auto;
  }
  .frame {
    container-type: inline-size;
    font-size: 15px;
  }
  .layout {
    display: grid;
    grid-template: "bar" auto "map" auto "play" 1fr / minmax(0, 500px);
    justify-content: center;
    column-gap: clamp(24px, 6cqw, 56px);
    /* The title and the lesson take some of the height that a lone board would have. */
    --_height: var(--automation-grid-max-height, clamp(300px, 100svh - 480px, 500px));
  }
  h2,
  h3 {
    margin: 0;
  }

  [part="bar"] {
    grid-area: bar;
    display: grid;
    grid-template-columns: 1fr auto auto auto;
    align-items: center;
    margin-bottom: 8px;
    scroll-margin: 12px;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 19px;
    font-weight: 650;
    line-height: 1.2;
  }
  h2:focus-visible {
    outline: none;
  }
  #facts {
    grid-area: 2 / 1 / 3 / -1;
    font-size: 13px;
  }
  :is([part="previous"], [part="next"]):dir(rtl) svg {
    scale: -1 1;
  }
  [part="map-toggle"] {
    border: 1px solid var(--_line);
  }
  [aria-expanded="true"] {
    box-shadow: inset 0 0 0 2px var(--_alive);
  }

  .play {
    grid-area: play;
    display: grid;
    grid-template: "lesson" auto "board" auto "result" 1fr / minmax(0, 1fr);
  }
  .play > * {
    grid-area: board;
  }
  .play > [part="lesson"] {
    grid-area: lesson;
    margin-bottom: 8px;
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--_alive);
    white-space: pre-line;
  }
  automation-grid {
    margin: 0;
    --automation-grid-max-height: var(--_height);
  }
  automation-grid::part(label) {
    display: none;
  }
  automation-grid::part(goal) {
    font-size: 13px;
  }
  .pending,
  .fault {
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--_faint);
  }
  .fault {
    border: 2px solid var(--_avoid);
  }

  .play > .result {
    grid-area: result;
    align-self: start;
  }
  /* At the win the way on is in sight, over the instructions. It must not cover cells to edit. */
  .play > .result[data-raised] {
    position: sticky;
    top: 0;
    grid-area: lesson / 1 / board / 2;
    margin-top: -8px;
  }
  .play:has([data-raised]) [part="lesson"],
  .play:has([data-raised]) automation-grid::part(goal) {
    opacity: 0;
  }
  [part~="result"] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    margin-top: 8px;
    padding: 8px 8px 8px 12px;
    border: 2px solid var(--_win);
    border-radius: 14px;
    background: color-mix(in srgb, var(--_win) 14%, var(--_board));
    box-shadow: 0 4px 18px #0002;
    font-size: 14px;
  }
  [part~="result"] p {
    flex: 1 1 100px;
  }
  [part~="result"] strong {
    display: block;
    font-size: 16px;
  }
  [part~="result"] .badge {
    width: 30px;
  }
  [part~="ending"] {
    flex-direction: column;
    padding: 16px;
    text-align: center;
  }
  [part~="ending"] p {
    flex: none;
  }
  [part="continue"][type],
  [part="retry"][type] {
    padding: 0 14px;
    background: var(--_alive);
    color: var(--_board);
    font-weight: 600;
    forced-color-adjust: none;
  }
  [part="retry"] {
    margin-top: 8px;
  }

  /* On a phone the foot of a board is below the screen, and the answer to a tap must not be. */
  @container (width < 480px) {
    automation-grid::part(frame) {
      display: flex;
      flex-direction: column;
    }
    automation-grid::part(messages) {
      min-height: 68px;
    }
    automation-grid::part(controls),
    automation-grid::part(tools) {
      order: 1;
    }
    automation-grid::part(legend) {
      column-gap: 8px;
      font-size: 12px;
    }
  }
  @container (width < 760px) {
    .layout:not([data-map-open]) [part="map"] {
      display: none;
    }
  }
  @container (width >= 760px) {
    .layout {
      grid-template: "bar map" auto "play map" 1fr / minmax(0, 500px) minmax(316px, 360px);
    }
    #facts {
      margin-top: -6px;
    }
    [part="map-toggle"] {
      display: none;
    }
  }
  @media print {
    [part="bar"] button,
    .result {
      display: none;
    }
  }
`;
