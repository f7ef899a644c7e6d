import { LevelError } from "../life/error.ts";
import { APGCODE, readApgcode } from "./apgcode.ts";
import { readLife105 } from "./life-105.ts";
import { readLife106 } from "./life-106.ts";
import { findName, readNamed } from "./named.ts";
import { readPlaintext } from "./plaintext.ts";
import { readRle } from "./rle.ts";
import type { Shape } from "./shape.ts";
import { checkLength } from "./text.ts";

const REFUSALS: [RegExp, string][] = [
  [/^\[M2\]/i, "Macrocell files are not supported. Save the pattern as RLE"],
  [/^@RULE/i, "rule tables are not supported"],
  [/^</, "this is HTML or XML, not a pattern or a level"],
  [/\0/, "this is not UTF-8 text. Save the file as UTF-8"],
];

/** A line that is neither blank, a comment nor a code fence. */
const CONTENT = /^[^\S\n]*([^\s#!`].*)/gm;

/** Reads a pattern file, an apgcode or a name. The format is told from the text. */
export function readShape(source: string): Shape {
  checkLength("pattern", source.length);
  const text = source.replace(/\r\r?\n|[\r\u2028\u2029]/g, "\n").replace(/[\u200b\u00ad]/g, "");
  const word = text.trim();
  for (const [sign, why] of REFUSALS) if (sign.test(word)) throw new LevelError("pattern", why);
  if (APGCODE.test(word)) return readApgcode(word);
  if (findName(word)) return readNamed(word);

  const life = /^[^\S\n]*#life\s*1\.0([56])/im.exec(text);
  if (life) {
    const shape = (life[1] === "5" ? readLife105 : readLife106)(text, life.index);
    shape.rule = ruleInComments(text) ?? shape.rule;
    return shape;
  }

  const start = bodyStart(text);
  if (start < 0) {
    if (/^[^#!].*$/.test(word)) return readNamed(word);
    throw new LevelError("pattern", "the text holds no pattern");
  }
  const body = text.slice(start), comments = text.slice(0, start);
  // Only RLE has a header, counts, b, $ or a closing !, and only plaintext starts with a ! comment.
  const isRle = /^[^\n=]*=/.test(body) ||
    !/^[^\S\n]*!/m.test(comments) && /^[^!#]*(?:[$b]|\d[a-z.]|\S!)/i.test(body);
  const shape = isRle ? readRle(text, start) : readPlaintext(text, start);
  shape.rule ??= ruleInComments(comments);
  shape.name = /(?:#N |![^\S\n]?Name:)(.*?)(?= #[A-Z] |$)/im.exec(comments)?.[1].trim() ||
    undefined;
  return shape;
}

/** Where the RLE header is, or else the first cells below any comments and title; or -1. */
function bodyStart(text: string): number {
  const header = text.search(/^[^\S\n]*(?:x|y|rule)[^\S\n]*=/im);
  if (header >= 0) return header;
  for (const { 0: whole, 1: line, index } of text.matchAll(CONTENT)) {
    const start = index + whole.length - line.length;
    if (line.includes("=")) return Math.max(start, collapsedHeader(text));
    if (!isTitle(line)) return start;
  }
  return collapsedHeader(text);
}

/** In a file collapsed onto one line the header follows the comments, which may quote another. */
function collapsedHeader(text: string): number {
  let start = -1;
  for (const { index } of text.matchAll(/\bx\s*=\s*\d+[\s,;]*y\s*=/gi)) start = index;
  return start;
}

/** Whether a line is words, as no row of cells in any format can be. */
function isTitle(line: string): boolean {
  return !/\$|^[.*…]/.test(line) && /[a-z]{3}/i.test(line) &&
    (/[d-np-w]/i.test(line) || /^[a-z]*[acx-z][a-z]*$/.test(line.slice(0, 40)));
}

/** `#r` names a rule; so does `#R`, unless it gives a position as it does in older RLE. */
function ruleInComments(text: string): string | undefined {
  return /^[^\S\n]*(?:#r(?![^\S\n]+-?\d+\s+-?\d)[^\S\n]|!?rule:)(.+)/im.exec(text)?.[1].trim() ||
    undefined;
}
