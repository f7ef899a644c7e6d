import { COLOUR_NAMES, coloursFor, luminanceOf, type Scheme } from "../../src/scene/palette.ts";
import { channelsOfCss, type Style } from "../painting/surface.ts";

/**
 * The colours and the font that the page gives a board. A canvas cannot read custom properties and
 * no event reports a change in one, so hidden swatches wear them and report by a transition.
 */
export class Theme {
  readonly swatches = document.createElement("div");
  #text = "";
  #scheme: Scheme = "light";
  #style?: Style;

  constructor(changed: () => void) {
    this.swatches.className = "swatches";
    for (const name of COLOUR_NAMES) {
      const { style } = this.swatches.appendChild(document.createElement("i"));
      style.color = `var(--_${name})`;
      // An extension that darkens pages rewrites every colour property, and leaves filters alone.
      style.filter = `drop-shadow(0 0 var(--_${name}))`;
    }
    this.swatches.addEventListener("transitionend", changed);
  }

  /** `read`, but it looks at the swatches only if the text has changed, which nothing else reports. */
  get current(): Style {
    const { color, fontFamily } = this.#textStyle();
    return color === this.#text && fontFamily === this.#style?.font ? this.#style : this.read();
  }

  /** The same object for as long as it is the same. */
  read(): Style {
    const { swatches } = this;
    // Many dark pages never declare a colour scheme, but all of them have light text.
    const { color, fontFamily: font } = this.#textStyle();
    if (color !== this.#text) this.#scheme = schemeFor(color);
    this.#text = color;
    const frame = swatches.closest<HTMLElement>(".frame");
    if (frame && frame.dataset.scheme !== this.#scheme) frame.dataset.scheme = this.#scheme;

    const colours = { ...coloursFor(this.#scheme) };
    COLOUR_NAMES.forEach((name, i) => {
      const { filter } = getComputedStyle(swatches.children[i]);
      colours[name] = /\(([a-z]+\(.*?\))/.exec(filter)?.[1] ?? colours[name];
    });
    const style = { colours, font };
    if (!this.#style || JSON.stringify(style) !== JSON.stringify(this.#style)) this.#style = style;
    return this.#style;
  }

  #textStyle(): CSSStyleDeclaration {
    return getComputedStyle(this.swatches.parentElement ?? this.swatches);
  }
}

function schemeFor(text: string): Scheme {
  return luminanceOf(channelsOfCss(text)) > 0.27 ? "dark" : "light";
}
