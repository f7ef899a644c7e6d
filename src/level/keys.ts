import { LevelError } from "../base/error.ts";
import { BOARD_KEYS, PLAY_KEYS } from "./keys/core-keys.ts";
import { FIGURE_KEYS } from "./keys/figure-keys.ts";
import { GOAL_KEYS } from "./keys/goal-keys.ts";
import type { Key } from "./keys/key.ts";
import { checkKnown, type Given, isKeys, mustBe, textOf } from "./keys/values.ts";
import type { Level } from "./level.ts";
import type { Cells, Items } from "./read-items.ts";

const KEYS = { ...BOARD_KEYS, ...GOAL_KEYS, ...PLAY_KEYS, ...FIGURE_KEYS };

export type LevelKey = keyof typeof KEYS;

/** Every key of a level, in the order in which they are read and written. */
export const SCHEMA: Readonly<Record<LevelKey, Key<Level>>> = KEYS;

/** The keys of a level, the same as attributes, in files, in links and as flags. */
export const LEVEL_KEYS = Object.keys(SCHEMA) as readonly LevelKey[];

export const KEY_LIST = LEVEL_KEYS.map((name) => [name, SCHEMA[name]] as const);

/** What a key of each kind takes in code. */
interface Values {
  text: string | number;
  number: string | number;
  choice: string | number;
  flag: string | boolean;
  cells: Cells | Items;
  json: string | object;
}

/** A level as an author writes it. A key that is null, undefined or blank is absent. */
export type LevelKeys =
  & { -readonly [Name in LevelKey]?: Values[typeof KEYS[Name]["kind"]] | null }
  & { version?: string | number | null };

/** The version of level files and links that is read and written. */
export const FORMAT_VERSION = 1;

/** Refuses what is not an object of known keys in a known version. Values are checked when read. */
export function checkKeys(keys: unknown): asserts keys is LevelKeys {
  if (!isKeys(keys)) throw new LevelError("level", "a level must be an object of keys");
  checkVersion(keys, FORMAT_VERSION);
  checkKnown(keys, [...LEVEL_KEYS, "version"]);
}

/** Call it first, since a later version would explain any other fault. */
export function checkVersion(keys: Given, known: number): void {
  const version = textOf(keys, "version");
  if (version && +version !== known) {
    throw mustBe("version", `${known}, the only one that this release reads`, version);
  }
}

/** The keys that an element's properties set. A blank one is absent, unless it is a bare flag. */
export function keysFromAttributes(element: LevelKeys): LevelKeys {
  const entries = KEY_LIST.map(([name, { kind }]) => {
    const value = element[name];
    return [name, kind === "flag" && value === "" ? true : value ?? ""];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}
