// A draft as text, to outlast the page. Version 1 had only puzzles, and no marks or options.
import { LevelError } from "../base/error.ts";
import { finish, type Job } from "../base/job.ts";
import { CellSet } from "../cells/cell-set.ts";
import { formatSize, type Grid } from "../cells/grid.ts";
import { MARK_KEYS } from "../level/keys/mark.ts";
import { type Placed, placeItems } from "../level/place-items.ts";
import { readItems } from "../level/read-items.ts";
import { readLevel } from "../level/read-level.ts";
import { formatCells } from "../level/write-cells.ts";
import { CLAIMS, type Draft, isLive, LAYERS, LIVE_LAYERS, recordOf, SETTINGS } from "./draft.ts";
import { OPTIONS } from "./options.ts";
import { planOf } from "./plan.ts";

const VERSION = 2;

/** Why some text gives no draft: a later release wrote it, or it is damaged. */
export type DraftFault = "later" | "damaged";

/** Throws a `LevelError` if the cells are too many to write. */
export function formatDraft({ board, layers, outside, ...plain }: Draft): string {
  return JSON.stringify({
    version: VERSION,
    sheet: formatSize(layers.zone),
    board: formatSize(board),
    ...plain,
    layers: recordOf(
      LAYERS,
      (key) => formatCells(layers[key], isLive(key) ? outside[key] : undefined),
    ),
  });
}

/** Whether some text is meant as a draft, and not as a level file. */
export function isDraftText(text: string): boolean {
  return /^\s*\{/.test(text) && /(^|[^\\])"layers"\s*:/.test(text);
}

export function parseDraft(text: string): Draft | DraftFault {
  return finish(readingDraft(text));
}

export function* readingDraft(text: string): Job<Draft | DraftFault> {
  try {
    const saved = JSON.parse(text);
    if (saved.version > VERSION) return "later";
    if (saved.version !== 1 && saved.version !== VERSION) return "damaged";
    const settings = textsIn(saved.settings, SETTINGS);
    // A key that a later release has added would be lost here.
    if (Object.keys(saved.settings).some((key) => !(key in settings) && saved.settings[key])) {
      return saved.version === VERSION ? "later" : "damaged";
    }
    const sheet = gridIn(saved.sheet);
    const board = gridIn(saved.board ?? settings.size);
    if (board.columns > sheet.columns || board.rows > sheet.rows) return "damaged";
    const placed = recordOf(LAYERS, (): Placed => ({ cells: new CellSet(sheet) }));
    for (const key of LAYERS) {
      if (saved.layers[key] === "") continue;
      placed[key] = yield* placeItems(yield* readItems(saved.layers[key]), sheet, isLive(key));
    }
    const draft: Draft = {
      kind: saved.kind === "figure" ? "figure" : "puzzle",
      settings: recordOf(SETTINGS, (key) => settings[key] ?? ""),
      board,
      layers: recordOf(LAYERS, (key) => placed[key].cells),
      outside: recordOf(LIVE_LAYERS, (key) => placed[key].outside),
      spellings: textsIn(saved.spellings ?? {}, LIVE_LAYERS),
      zoned: saved.zoned === true,
      withheld: CLAIMS.filter((claim) => saved.withheld.includes(claim)),
      marks: (saved.marks ?? []).map((mark: object) => textsIn(mark, MARK_KEYS)),
      options: textsIn(saved.options ?? {}, OPTIONS),
    };
    // What gives no board to work on is refused here, and not at some later edit.
    planOf(draft);
    return draft;
  } catch {
    return "damaged";
  }
}

function gridIn(size: unknown): Grid {
  if (typeof size !== "string" || !size) throw new LevelError("size", "the size is missing");
  const { columns, rows } = readLevel({ size });
  return { columns, rows };
}

/** The entries of a record that have one of some keys. Each must be text. */
function textsIn<Key extends string>(
  record: object,
  keys: readonly Key[],
): Partial<Record<Key, string>> {
  const texts: Partial<Record<Key, string>> = {};
  for (const [name, value] of Object.entries(record)) {
    const key = keys.find((each) => each === name);
    if (typeof value !== "string") throw new LevelError(name, `${name} must be text`);
    if (key) texts[key] = value;
  }
  return texts;
}
