// One item in a course's list of levels.
import { LevelError } from "../base/error.ts";
import { quote } from "../base/text.ts";
import { checkKeys, LEVEL_KEYS, type LevelKeys } from "../level/keys.ts";
import { checkKnown, textOf } from "../level/keys/values.ts";
import { keysFromFragment } from "../level/level-link.ts";
import { objectOf } from "./fields.ts";

export interface Entry {
  /** The absolute URL of a level file. */
  readonly src?: string;
  /** They beat those of the file. */
  readonly keys: LevelKeys;
  readonly lesson?: string;
}

/** Reads a URL, or an object of level keys with perhaps `src` and `lesson`. Throws a `LevelError`. */
export function readEntry(written: unknown, base: string): Entry {
  const entry = objectOf("level", typeof written === "string" ? { src: written } : written);
  checkKnown(entry, [...LEVEL_KEYS, "version", "src", "lesson"]);
  const src = textOf(entry, "src");
  const url = src ? resolve(src, base) : undefined;
  // A link from the editor holds the whole level in its fragment, and needs no request.
  const linked = levelKeysIn(keysFromFragment(url?.hash ?? ""));
  const isLink = Object.keys(linked).length > 0;
  const keys = { ...linked, ...levelKeysIn(entry) };
  if (!url && !Object.keys(keys).length) {
    throw new LevelError("level", "a level needs a src, or keys of its own");
  }
  return { src: isLink ? undefined : url?.href, keys, lesson: textOf(entry, "lesson") };
}

function resolve(src: string, base: string): URL {
  try {
    return new URL(src, base);
  } catch {
    throw new LevelError("src", `${quote(src)} is not a URL`);
  }
}

function levelKeysIn(object: Record<string, unknown>): LevelKeys {
  checkKeys({ version: object.version });
  const present = LEVEL_KEYS.filter((key) => (object[key] ?? "") !== "");
  return Object.fromEntries(present.map((key) => [key, object[key]]));
}
