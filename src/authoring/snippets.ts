// A level in each form that an author takes away. `readPasted` reads all of them back.
import { LANGUAGES, primaryLanguage } from "../base/languages.ts";
import { escapeMarkup } from "../base/markup.ts";
import { FORMAT_VERSION } from "../level/keys.ts";
import { markValues } from "../level/keys/mark.ts";
import { formatFragment } from "../level/level-link.ts";
import { isPuzzle, type Level } from "../level/level.ts";
import { renderSvg } from "../scene/svg.ts";
import type { Draft } from "./draft.ts";
import { OPTION_SCHEMA, OPTIONS } from "./options.ts";
import { spelledKeys } from "./spelling.ts";

/** A level, with how it is to be shown and how its author wrote its cells. */
export interface Publication extends Pick<Draft, "options" | "spellings"> {
  readonly level: Level;
}

/** A flag that stands alone is `true`. */
export type Attributes = Record<string, string | boolean>;

/** In CSS pixels: room for the board and all its words and controls, or for the board and one row. */
const FRAME_HEIGHT = { full: 680, slim: 440 };

/** The attributes of the element, and those of each `<automation-mark>` in it. */
export function elementOf({ level, options, spellings }: Publication) {
  const attributes: Attributes = spelledKeys({ ...level, marks: undefined }, spellings);
  for (const name of OPTIONS) {
    const text = options[name];
    // A tag takes its colours from its page.
    if (text && name !== "theme") attributes[name] = OPTION_SCHEMA[name].kind === "flag" || text;
  }
  return { attributes, marks: (level.marks ?? []).map(markValues) };
}

/** The scripts and the element. `site` is the folder that serves `automation-grid.js`. */
export function formatTag(publication: Publication, site: URL): string {
  const { attributes, marks } = elementOf(publication);
  const base = primaryLanguage(publication.options.lang ?? "");
  const language = LANGUAGES.filter((tag) => tag === base).map((tag) => `lang/${tag}.js`);
  const scripts = ["automation-grid.js", ...language]
    .map((file) => formatElement("script", { src: new URL(file, site).href, defer: true }));
  const children = marks.map((mark) => `\n  ${formatElement("automation-mark", mark)}`).join("");
  const element = formatElement("automation-grid", attributes, children && `${children}\n`);
  return [...scripts, element].join("\n");
}

/** The frame page's address for a level. */
export function formatLink(publication: Publication, site: URL): string {
  return `${new URL("embed.html", site)}#${fragmentOf(publication)}`;
}

/** For hosts that allow frames but no scripts. `title` names the frame if the level has no label. */
export function formatFrame(publication: Publication, site: URL, title: string): string {
  const { level, options: { controls = "full" } } = publication;
  return formatElement("iframe", {
    src: formatLink(publication, site),
    title: level.label ?? title,
    width: "100%",
    height: `${FRAME_HEIGHT[isPuzzle(level) || controls === "full" ? "full" : "slim"]}`,
    frameborder: "0",
    loading: "lazy",
    allow: "clipboard-write; fullscreen",
  });
}

/** An SVG of the first generation shown that carries its level, so that it can be opened again. */
export function formatPicture(publication: Publication): string {
  const fragment = escapeMarkup(fragmentOf(publication));
  const metadata = `<metadata class="automation-grid">${fragment}</metadata>`;
  return renderSvg(publication.level).replace("</desc>", (end) => end + metadata);
}

/** The version comes last, since chat and mail programs cut punctuation off the end of a link. */
function fragmentOf({ level, options, spellings }: Publication): string {
  const keys = spelledKeys(level, spellings);
  return formatFragment({ ...keys, ...options, version: `${FORMAT_VERSION}` });
}

/** Line breaks would end the tag in Markdown, and braces are code to Jekyll, Hugo and Vue. */
function formatElement(name: string, attributes: Attributes, children = ""): string {
  const escape = (text: string) =>
    escapeMarkup(text).replace(/[\n\t{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const written = Object.entries(attributes)
    .map(([key, value]) => typeof value === "string" ? `${key}="${escape(value)}"` : key);
  return `<${name} ${written.join(" ")}>${children}</${name}>`;
}
