import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST } from "./support/browser.ts";

/** The goal is 84,000, a third of LifeViewer's weight, and is not met. This only stops growth. */
const CEILING = 120_000;

const read = (path) => readFileSync(path, "utf8");
const built = (ending) =>
  readdirSync(DIST, { recursive: true }).filter((name) => ending.test(name))
    .map((name) => [name, read(`${DIST}/${name}`)]);

Deno.test("the widget grows no heavier", () => {
  const { length } = gzipSync(read(`${DIST}/automation-grid.js`), { level: 9 });
  assert(length <= CEILING, `it is ${length} bytes gzipped`);
});

Deno.test("every script is ASCII, so a page needs no charset", () => {
  const scripts = built(/\.js$/);
  assert(scripts.length >= 4);
  for (const [name, code] of scripts) {
    assertEquals(/.{0,20}[^\t\n\r -~].{0,20}/.exec(code)?.[0], undefined, name);
  }
});

Deno.test("nothing built uses what Safari 16.4, Chrome 111 or Firefox 115 lacks", () => {
  const tooNew = new RegExp(
    [
      /light-dark\(|(rgb|hsl|oklch|oklab)\(from |:has\(|@scope|@starting-style|:state\(/,
      /\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)|AbortSignal\.any|URL\.(can)?[pP]arse/,
      /Array\.fromAsync|Iterator\.from|Intl\.Segmenter|\.(to|from)Base64\(|\.showPopover\(/,
      /\.(values|keys|entries|matchAll)\(\)\.(map|filter|toArray|some|every|find|take)\(/,
    ].map(({ source }) => source).join("|"),
  );
  const uses = built(/\.(js|css)$/).map(([name, code]) => [name, tooNew.exec(code)?.[0]]);
  assertEquals(uses.filter(([, feature]) => feature), []);
});

Deno.test("the licences of bundled packages ship whole, and each script credits them", () => {
  const notices = read(`${DIST}/THIRD-PARTY-NOTICES.txt`);
  for (const file of ["lit-html/LICENSE", "@lit/reactive-element/LICENSE", "twgl.js/LICENSE.md"]) {
    assertStringIncludes(notices, read(`node_modules/${file}`).trim());
  }
  const [banner] = read(`${DIST}/automation-grid.js`).split("\n");
  for (const holder of ["Google LLC", "Gregg Tavares"]) assertStringIncludes(banner, holder);
  assertEquals(read(`${DIST}/LICENSE.txt`), read("LICENSE"));
});

Deno.test("deno.json and package.json agree on the package", () => {
  const [deno, npm] = ["deno.json", "package.json"].map((path) => JSON.parse(read(path)));
  assertEquals([deno.name, deno.version, deno.license], [npm.name, npm.version, npm.license]);
  for (const [name, target] of Object.entries(deno.imports)) {
    if (target.startsWith("npm:")) assertEquals(target, `npm:${name}@${npm.dependencies[name]}`);
  }
});
