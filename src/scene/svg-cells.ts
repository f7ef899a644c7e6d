// A scene as SVG. Each look is a pattern and each run of like cells a rectangle filled with it,
// which keeps a large board small. One unit is one cell.
import { colourOf, shapesOf, SMALLEST_SHAPE, UNIT } from "./looks.ts";
import { type ColourName, PALETTE } from "./palette.ts";
import type { Scene } from "./scene.ts";

export type Theme = "light" | "dark" | "auto";

/** Draws the scenes of one picture, and remembers what they need defined. */
export class SvgCells {
  /** How many rectangles have been drawn. */
  runs = 0;
  readonly #theme: Theme;
  readonly #shaped: boolean;
  readonly #looks = new Set<number>();

  constructor(theme: Theme, cellSize: number) {
    this.#theme = theme;
    this.#shaped = cellSize >= SMALLEST_SHAPE;
  }

  colour(name: ColourName): string {
    return PALETTE[name][this.#theme === "dark" ? 1 : 0];
  }

  /** An empty board. */
  ground(columns: number, rows: number): string {
    const outline = `M0 0h${columns}v${rows}H0z`;
    return this.#path(0, outline) +
      `<path d="${outline}" fill="none" stroke="${this.colour("line")}" stroke-width=".08"/>`;
  }

  cells({ columns, rows, looks }: Scene): string {
    const outlines = new Map<number, string>();
    for (let y = 0; y < rows; y++) {
      for (let x = 0, length = 1; x < columns; x += length, length = 1) {
        const at = y * columns + x, look = looks[at];
        if (!look) continue;
        while (x + length < columns && looks[at + length] === look) length++;
        outlines.set(look, `${outlines.get(look) ?? ""}M${x} ${y}h${length}v1H${x}z`);
        this.runs++;
      }
    }
    return [...outlines].map(([look, outline]) => this.#path(look, outline)).join("");
  }

  /** The patterns of all the looks drawn so far. */
  definitions(): string {
    return [...this.#looks].map((look) => {
      const shapes = shapesOf(look).map(([name, path, width]) => {
        const paint = width
          ? `fill="none" stroke="${this.colour(name)}" stroke-width="${width}"`
          : `fill="${this.colour(name)}"`;
        return `<path d="${path}" ${paint}/>`;
      });
      return `<pattern id="${this.#id(look)}" patternUnits="userSpaceOnUse" width="1" height="1" ` +
        `viewBox="0 0 ${UNIT} ${UNIT}" stroke-linecap="round" stroke-linejoin="round">` +
        `<rect width="${UNIT}" height="${UNIT}" fill="${this.colour("board")}" ` +
        `stroke="${this.colour("line")}"/>${shapes.join("")}</pattern>`;
    }).join("");
  }

  /** Colours are attributes, which every viewer reads. These rules swap them in the dark. */
  darkStyle(scope: string): string {
    const rules = Object.values(PALETTE).flatMap(([light, dark]) =>
      ["fill", "stroke"].map((paint) => `${scope} [${paint}="${light}"]{${paint}:${dark}}`)
    );
    return `@media (prefers-color-scheme:dark){${rules.join("")}}`;
  }

  /** Pictures inlined in one page share ids, so an id stands for one definition only. */
  #id(look: number): string {
    return `automation-grid-${this.#theme}-${look}`;
  }

  #path(look: number, outline: string): string {
    if (!this.#shaped) return `<path d="${outline}" fill="${this.colour(colourOf(look))}"/>`;
    this.#looks.add(look);
    return `<path d="${outline}" fill="url(#${this.#id(look)})"/>`;
  }
}
