// Stands in for `@std/assert` and `@std/testing/mock` where JSR cannot be reached. It has only
// names and signatures that the real packages have; `deno task test:std` runs on those.
import node from "node:assert/strict";

type ErrorClass = abstract new (...args: never[]) => Error;

export function assert(value: unknown, message = "expected a truthy value"): asserts value {
  node.ok(value, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  labelled(message, () => node.deepEqual(actual, expected));
}

export function assertNotEquals<T>(actual: T, expected: T, message?: string): void {
  labelled(message, () => node.notDeepEqual(actual, expected));
}

export function assertStrictEquals<T>(actual: unknown, expected: T, message?: string): void {
  labelled(message, () => node.equal(actual, expected));
}

export function assertMatch(actual: string, expected: RegExp, message?: string): void {
  labelled(message, () => node.match(actual, expected));
}

export function assertStringIncludes(actual: string, expected: string, message?: string): void {
  labelled(message, () => node.ok(actual.includes(expected), `"${actual}" lacks "${expected}"`));
}

export function assertThrows(run: () => unknown, kind?: ErrorClass, includes?: string): Error {
  try {
    run();
  } catch (error) {
    return expectedError(error, kind, includes);
  }
  node.fail("expected an error");
}

export function assertRejects(
  run: () => Promise<unknown>,
  kind?: ErrorClass,
  includes?: string,
): Promise<Error> {
  return run().then(
    () => node.fail("expected a rejection"),
    (error) => expectedError(error, kind, includes),
  );
}

export function spy<Args extends unknown[]>(run?: (...args: Args) => unknown) {
  const calls: { args: Args }[] = [];
  return Object.assign((...args: Args) => (calls.push({ args }), run?.(...args)), { calls });
}

export function assertSpyCalls(spied: { calls: unknown[] }, count: number): void {
  node.equal(spied.calls.length, count);
}

function expectedError(error: unknown, kind: ErrorClass = Error, includes = ""): Error {
  node.ok(error instanceof kind, `expected ${kind.name}, got ${error}`);
  assertStringIncludes(error.message, includes);
  return error;
}

/** Node drops its diff when it is given a message; the real packages show both. */
function labelled(message: string | undefined, check: () => void): void {
  try {
    check();
  } catch (cause) {
    throw message ? new Error(`${message}: ${(cause as Error).message}`) : cause;
  }
}
