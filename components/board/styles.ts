import { css, unsafeCSS } from "lit";
import { PALETTE } from "../../src/scene/palette.ts";
import { labelStyles } from "./labels.ts";

function colours(scheme: 0 | 1) {
  const declarations = Object.entries(PALETTE)
    .map(([name, pair]) => `--_${name}:var(--automation-grid-${name},${pair[scheme]})`);
  return unsafeCSS(declarations.join(";"));
}

const schemeStyles = css`
  .frame {
    ${colours(0)};
    color-scheme: light;
  }
  .frame:where([data-scheme="dark"]) {
    ${colours(1)};
    color-scheme: dark;
  }
`;

/**
 * WebKit draws a canvas over its own outline, hence the shadow, and gives a select no height unless
 * it is restyled whole.
 */
const baseStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    --_faint: color-mix(in srgb, currentColor 6%, transparent);
    --_muted: color-mix(in srgb, currentColor 78%, transparent);
    position: relative;
    line-height: 1.4;
    overflow-wrap: anywhere;
    text-align: start;
    text-indent: 0;
    white-space: normal;
  }
  p {
    margin: 0;
  }
  .stage {
    position: relative;
    display: flex;
    justify-content: center;
    align-items: center;
  }
  canvas {
    min-height: 1px;
    aspect-ratio: var(--_aspect);
    border-radius: min(6px, 1.5%);
    background: var(--_board);
    outline: 1px solid var(--_line);
    outline-offset: -1px;
    box-shadow: 0 0 0 0.5px var(--_line);
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  :focus-visible {
    outline: 2px solid var(--_alive);
    outline-offset: 1px;
  }
  .swatches,
  .swatches i {
    position: absolute;
    transition: color 1ms;
    forced-color-adjust: none;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  button,
  select {
    min-width: 44px;
    min-height: 44px;
    padding: 0 8px;
    border: 0;
    border-radius: 10px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 14px;
    cursor: pointer;
    touch-action: manipulation;
  }
  .picker {
    text-align: center;
    text-align-last: center;
    appearance: none;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  button svg {
    display: block;
    width: 22px;
    margin: auto;
    fill: currentColor;
  }
  button svg.line {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (hover: hover) {
    button:hover,
    select:hover {
      background: var(--_faint);
    }
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--_alive);
    background: var(--_faint);
  }
  [aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }
  @media (forced-colors: active) {
    .frame {
      --_board: Canvas;
      --_line: GrayText;
      --_trail: GrayText;
      --_zone: LinkText;
      --_alive: LinkText;
      --_born: CanvasText;
      --_fixed: CanvasText;
      --_target: CanvasText;
      --_avoid: CanvasText;
    }
    [aria-pressed="true"] {
      border: 3px solid Highlight !important;
    }
  }
`;

/** The colours, the board and the buttons that every one of our elements shares. */
export const boardStyles = [schemeStyles, baseStyles, labelStyles];
