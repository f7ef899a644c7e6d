import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import {
  formatCells,
  formatFragment,
  formatLevelFile,
  type Level,
  LevelError,
  type LevelKeys,
  levelKeys,
  parseLevel,
  type PatternFormat,
} from "../mod.ts";
import { finish } from "../src/base/job.ts";
import { Quadtree } from "../src/cells/quadtree.ts";
import { startTimeline } from "../src/engine/timeline.ts";
import { formatGeneration } from "../src/formats/format-pattern.ts";
import { commentsIn, notesIn } from "../src/formats/notes.ts";
import type { PatternFile } from "../src/formats/read-pattern.ts";
import { WRITTEN_FORMATS } from "../src/formats/registry.ts";
import { isGiven, jobUnderKey, mustBe } from "../src/level/keys/values.ts";
import { readItems } from "../src/level/read-items.ts";
import type { Command, Request } from "./command.ts";
import { reachingAt, readGeneration } from "./generations.ts";
import { namingFile, requestedKeys } from "./input.ts";

const PATTERN_FORMATS = Object.keys(WRITTEN_FORMATS) as PatternFormat[];
const FORMATS = [...PATTERN_FORMATS, "list", "json", "link"] as const;

type Format = typeof FORMATS[number];

const BY_EXTENSION = new Map<string, Format>([
  ...PATTERN_FORMATS.map((format) => [WRITTEN_FORMATS[format].extension, format] as const),
  [".json", "json"],
]);

/** Names that promise a format which `convert` does not write. */
const OTHER_EXTENSIONS = /^\.(lif|life|mcl|svg|png|gif|jpe?g|zip|html?|pdf)$/;

export const convert: Command = {
  summary: "write a pattern or a level in another format",
  operands: "[FILE]",
  options: {
    to: { value: "FORMAT", help: `${FORMATS.join(", ")} (by --output's name, else rle)` },
    at: { value: "N", help: "the generation to write as a pattern (0)" },
  },
  examples: [
    "convert glider.lif --to plaintext",
    "convert gun.rle --at 2^20 -o later.mc",
    "convert level.json --to link",
  ],

  async perform(request) {
    const format = formatFor(request);
    const keys = await requestedKeys(request);
    const read = namingFile(request, keys, () => readWithPattern(keys));
    const level = reachingAt(request, keys, read.level);
    const text = write(level, readGeneration(request, level) ?? 0, format, read.pattern);
    const data = format === "json" ? JSON.parse(text) : { format, text };
    if (!/\.gz$/i.test(request.options.output ?? "")) return { text, data };
    return { text, data, bytes: gzipSync(text) };
  },
};

function formatFor({ options: { to, output = "", json } }: Request): Format {
  if (to !== undefined) {
    const name = to.toLowerCase();
    const format = FORMATS.find((each) => each === name) ?? BY_EXTENSION.get(`.${name}`);
    if (format) return format;
    throw mustBe("--to", `one of ${FORMATS.join(", ")}`, to);
  }
  const extension = extname(output.toLowerCase().replace(/\.gz$/, ""));
  if (OTHER_EXTENSIONS.test(extension)) {
    const written = [...BY_EXTENSION.keys()].join(", ");
    throw new LevelError("--output", `convert writes ${written}, not ${extension}`);
  }
  return BY_EXTENSION.get(extension) ?? (json ? "json" : "rle");
}

function write(level: Level, generation: number, format: Format, pattern?: PatternFile): string {
  if (format === "json" || format === "link") {
    if (generation) throw new LevelError("--at", "--at is for patterns: a level starts at 0");
    return format === "json" ? formatLevelFile(level) : `#${formatFragment(levelKeys(level))}\n`;
  }
  const timeline = startTimeline(level);
  if (format !== "list") {
    const { name, notes = "", tail = "" } = pattern ?? {};
    const comments = commentsIn(`${notes}\n${notesIn(tail)}`);
    return formatGeneration(timeline, generation, format, { name: level.label ?? name, comments });
  }
  const frame = timeline.frameAt(generation);
  const outside = level.edges === "open"
    ? timeline.planeAt(generation).difference(Quadtree.ofBoard(frame))
    : undefined;
  return `${formatCells(frame, outside)}\n`;
}

/** The level, and the one pattern that it is made of, if it is. */
function readWithPattern(keys: LevelKeys): { level: Level; pattern?: PatternFile } {
  const [key, other] = (["seed", "fixed"] as const).filter((key) => isGiven(keys, key));
  if (!key || other) return { level: parseLevel(keys) };
  const items = finish(jobUnderKey(key, readItems(keys[key])));
  const [pattern, second] = items.patterns;
  return { level: parseLevel({ ...keys, [key]: items }), pattern: second ? undefined : pattern };
}
