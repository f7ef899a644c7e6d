import { assert } from "@std/assert";
import { gzipSync } from "node:zlib";
import { DIST } from "./support/browser.ts";

/** The goal is 40,000, which is not met. Lower this as the widget gets lighter. */
const CEILING = 46_500;

Deno.test("the widget grows no heavier", async () => {
  const { length } = gzipSync(await Deno.readFile(`${DIST}/automation-grid.js`), { level: 9 });
  assert(length <= CEILING, `it is ${length} bytes gzipped`);
});
