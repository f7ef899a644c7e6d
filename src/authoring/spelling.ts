// `glider@1,1` is easier to read and to change by hand than the five cells that it stands for.
import { LevelError, orFault } from "../base/error.ts";
import { CellSet } from "../cells/cell-set.ts";
import type { Level } from "../level/level.ts";
import { readCells } from "../level/read-cells.ts";
import { formatCells } from "../level/write-cells.ts";
import { levelKeys } from "../level/write-level.ts";
import { type Draft, LIVE_LAYERS, type LiveLayer } from "./draft.ts";
import { readAlone } from "./settings.ts";

const LONGEST = 400;
const MOST_CELLS = 5000;
const ORIENTATIONS = ["", "/flip", "/r90", "/r180", "/r270"]
  .concat(["/r90/flip", "/r180/flip", "/r270/flip"]);

/** Whether some text is short enough to keep as a spelling. */
export function isSpelling(text: unknown): text is string {
  return typeof text === "string" && text.length <= LONGEST && !/[\n\r]/.test(text);
}

/** The spellings of a draft once a named pattern is added to one of its level's layers. */
export function spellingsWith(
  { spellings }: Draft,
  level: Level,
  layer: LiveLayer,
  { name, cells }: { name: string; cells: CellSet },
): Draft["spellings"] {
  const before = level[layer];
  const { bounds } = cells;
  if (!bounds || before.size > MOST_CELLS) return spellings;
  const spells = (text: string | undefined, wanted: CellSet) => {
    const read = text && orFault(() => readCells(text, level));
    return read instanceof CellSet && read.equals(wanted);
  };
  const items = ORIENTATIONS.map((steps) => `${name}@${bounds.x},${bounds.y}${steps}`);
  const item = items.find((each) => spells(each, cells));
  const rest = spells(spellings[layer], before) ? spellings[layer] : formatCells(before);
  const text = `${rest} ${item}`.trim();
  return item && isSpelling(text) ? { ...spellings, [layer]: text } : spellings;
}

/** A level's keys, with each spelling that reads back as the very same level. */
export function spelledKeys(level: Level, spellings: Draft["spellings"]): Record<string, string> {
  const plain = levelKeys(level);
  return LIVE_LAYERS.reduce((keys, layer) => {
    const spelling = spellings[layer];
    if (!spelling || !keys[layer]) return keys;
    const spelled = { ...keys, [layer]: spelling };
    const read = readAlone(spelled);
    if (read instanceof LevelError) return keys;
    return JSON.stringify(levelKeys(read)) === JSON.stringify(plain) ? spelled : keys;
  }, plain);
}
