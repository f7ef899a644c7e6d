import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { LevelError } from "automation-grid";

/** Asserts that `run` throws a `LevelError` under `key` whose message has all of `parts`. */
export function assertRefused(run, key, ...parts) {
  const error = assertThrows(run, LevelError);
  for (const part of parts) assertStringIncludes(error.message, part);
  assertEquals(error.key, key, error.message);
}
