/** Each colour on a light page and on a dark one. Pages override `--automation-grid-<name>`. */
export const PALETTE = {
  board: ["#fbfbf9", "#171b22"],
  line: ["#e3e5e6", "#2a303a"],
  zone: ["#7ba3d6", "#4f75a8"],
  trail: ["#b4cbe8", "#35507a"],
  alive: ["#2563c9", "#74adff"],
  fixed: ["#2b3445", "#d5dce8"],
  target: ["#b96a00", "#ffc14d"],
  avoid: ["#cf3348", "#ff7d8c"],
  born: ["#0d8559", "#52d6a0"],
  win: ["#ffc94d", "#ffc14d"],
} as const;

export type ColourName = keyof typeof PALETTE;

/** CSS colours. */
export type Colours = Record<ColourName, string>;

export const COLOUR_NAMES = /* @__PURE__ */ Object.keys(PALETTE) as ColourName[];
