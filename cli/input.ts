import { keysFromText, type Level, LevelError, type LevelKeys, parseLevel } from "../mod.ts";
import { reasonOf } from "../src/base/error.ts";
import type { Request } from "./command.ts";
import { readFile } from "./files.ts";
import { reachingAt } from "./generations.ts";

/** The keys of the one file that a command was given, if any, overridden by its flags. */
export function requestedKeys({ operands, keys }: Request): Promise<LevelKeys> {
  if (operands.length > 1) {
    const advice = 'Put a value with spaces in quotes, as in --seed "1,1 2,1"';
    throw new LevelError("file", `expected one file, not ${operands.join(" and ")}. ${advice}`);
  }
  return loadKeys(operands[0], keys);
}

export async function loadKeys(file: string | undefined, flags: LevelKeys): Promise<LevelKeys> {
  if (file !== undefined) return { ...keysFromText(await readFile(file)), ...flags };
  if (Object.keys(flags).length) return flags;
  throw new LevelError("file", "give a level or pattern file, - for standard input, or level keys");
}

/** A level to look at. Flags may change it so that the file's solution fails, which is no fault. */
export async function levelToShow(request: Request): Promise<Level> {
  const keys = await requestedKeys(request);
  const changed = Object.keys(request.keys).length;
  const shown = changed ? { ...keys, solution: request.keys.solution } : keys;
  return reachingAt(request, keys, namingFile(request, keys, () => parseLevel(shown)));
}

/** Reads some keys. A fault in a file's pattern names the file, since nobody wrote `seed`. */
export function namingFile<Result>(
  { operands: [file], keys: flags }: Request,
  keys: LevelKeys,
  read: () => Result,
): Result {
  try {
    return read();
  } catch (error) {
    const isSeed = error instanceof LevelError && error.key === "seed" && !flags.seed;
    const others = Object.keys(keys).filter((key) => !(key in flags) && key !== "solution");
    if (!isSeed || others.length > 1) throw error;
    throw new LevelError("file", `${file === "-" ? "standard input" : file}: ${reasonOf(error)}`);
  }
}
