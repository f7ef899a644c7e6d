import { css } from "lit";

export const gridStyles = css`
  :host {
    width: 100%;
    max-width: 500px;
    margin: 1.5em auto;
    break-inside: avoid;
  }
  .frame {
    font-size: 15px;
  }
  [part="label"] {
    margin-bottom: 2px;
    font-size: 18px;
    font-weight: 650;
  }
  .head p:last-child {
    margin-bottom: 12px;
  }
  [part="legend"] {
    justify-content: center;
    gap: 0 14px;
    font-size: 13px;
  }
  [part="legend"] span {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-top: 8px;
  }
  .look {
    width: 16px;
  }

  .timeline {
    position: relative;
    height: 44px;
    margin-top: 4px;
  }
  .timeline > svg {
    position: absolute;
    left: 8px;
    width: calc(100% - 16px);
    height: 100%;
  }
  svg {
    overflow: visible;
  }
  .plot {
    fill: var(--_alive);
    opacity: 0.14;
  }
  .track {
    fill: var(--_faint);
  }
  .known {
    fill: var(--_zone);
  }
  .gain,
  .won {
    fill: var(--_board);
    stroke: var(--_target);
    stroke-width: 2;
  }
  .won {
    fill: var(--_win);
  }
  .spoiled {
    stroke: var(--_avoid);
    stroke-width: 2.5;
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 10px;
    background: none;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  ::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--_alive);
    translate: 0 11px;
    appearance: none;
    forced-color-adjust: none;
  }
  ::-moz-range-thumb {
    width: 16px;
    height: 16px;
    border: 0;
    border-radius: 50%;
    background: var(--_alive);
    translate: 0 11px;
  }
  [part="readout"] {
    flex-wrap: nowrap;
    justify-content: space-between;
    height: 32px;
    padding-inline-start: 8px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-wrap: balance;
  }
  [part="edit"] {
    font-weight: 600;
    text-decoration: underline 2px var(--_alive);
    text-underline-offset: 4px;
    white-space: nowrap;
  }
  .buttons {
    justify-content: space-between;
    margin-top: 6px;
  }
  .pan,
  .buttons > .row {
    justify-content: center;
    margin: 0 auto;
  }
  [part="play"][type] {
    border-radius: 50%;
    background: var(--_alive);
    color: var(--_board);
    forced-color-adjust: none;
  }
  [part="speed"] {
    appearance: none;
    text-align: center;
  }

  [part="status"],
  [part="explanation"]:not(:empty),
  [part="error"] {
    margin-top: 8px;
    padding: 9px 12px;
    /* It shows in forced colours, which drop the background. */
    border: 1px solid transparent;
    border-radius: 10px;
    background: var(--_faint);
    font-size: 14px;
  }
  [part="status"] span {
    display: block;
  }
  .notice,
  p[data-won] {
    font-weight: 600;
  }
  .hint {
    font-style: italic;
  }
  p[data-won] {
    background: color-mix(in srgb, var(--_win) 24%, transparent);
  }
  [part="error"] {
    border: 2px solid var(--_avoid);
  }
  textarea {
    width: 100%;
    margin-top: 8px;
  }
  [part="tools"] {
    gap: 0 6px;
  }
  [part="tools"] > * {
    max-width: 100%;
    margin: 6px 0 0;
  }
  [part="tools"] > :is(button, select) {
    padding: 0 12px;
    border: 1px solid var(--_line);
  }
  fieldset {
    width: 100%;
    padding: 0;
    border: 0;
    gap: 2px;
    font-size: 13px;
  }

  @media print {
    .buttons,
    .pan,
    .back,
    [part="tools"] {
      display: none;
    }
  }
`;
