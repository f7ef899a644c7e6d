// Checks on the JSON that a course is written in. Each throws a `LevelError`.
import { LevelError } from "../base/error.ts";
import { isKeys } from "../level/keys/values.ts";

export function objectOf(key: string, value: unknown): Record<string, unknown> {
  if (isKeys(value)) return { ...value };
  throw new LevelError(key, `a ${key} must be an object of keys`);
}

export function listOf(key: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new LevelError(key, `${key} must be a list in square brackets`);
}
