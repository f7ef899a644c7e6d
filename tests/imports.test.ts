import { assert, assertEquals } from "@std/assert";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A file imports only from its own folder, and from those on an earlier line. */
const LAYERS = [
  ["src/base/"],
  ["src/cells/"],
  ["src/rules/"],
  ["src/engine/"],
  ["src/analysis/"],
  ["src/formats/"],
  ["src/goals/"],
  ["src/level/"],
  ["src/game/"],
  ["src/solver/"],
  ["src/generator/"],
  ["src/parse-level.ts"],
  ["src/scene/"],
  ["src/authoring/", "src/course/"],
  ["mod.ts"],
  ["pictures/", "packing/"],
  ["components/shared/"],
  ["components/painting/"],
  ["components/board/"],
  ["components/playback/"],
  ["components/tools/"],
  ["components/grid/"],
  ["components/element.ts"],
  ["components/editor/", "components/campaign/"],
  ["components/editor.ts", "components/campaign.ts", "components/marking/"],
  ["components/scorm/"],
  ["components/marking.ts", "components/scorm.ts", "cli/"],
];

/** Outside `cells/` and `engine/`, only these may touch the words that cells are packed in. */
const RAW_WORDS = ["src/cells/", "src/engine/", "src/solver/inner-loop/"];

const files = ["src", "pictures", "packing", "components", "cli"]
  .flatMap((root) =>
    readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`)
  )
  .filter((path) => path.endsWith(".ts")).concat("mod.ts");

const sources = new Map(files.map((path) => [path, readFileSync(path, "utf8")]));

const imports = new Map([...sources].map(([path, source]) => [
  path,
  [...source.matchAll(/^(?:import |(?:import|export|\}).* from )"(.+)";$/gm)]
    .map(([, name]) => name.startsWith(".") ? posix.join(posix.dirname(path), name) : name),
]));

const folderOf = (path) => LAYERS.flat().find((folder) => path.startsWith(folder));
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

function importsWhere(isWrong) {
  return [...imports].flatMap(([path, names]) =>
    names.filter((name) => isWrong(path, name)).map((name) => `${path} imports ${name}`)
  );
}

Deno.test("every file has its place in the order of imports", () => {
  assert(imports.get("mod.ts").length > 5);
  assertEquals(files.filter((path) => !folderOf(path)), []);
});

Deno.test("imports flow one way", () => {
  const goesUp = (path, name) =>
    folderOf(name) !== folderOf(path) && layerOf(name) >= layerOf(path);
  assertEquals(importsWhere(goesUp), []);
});

Deno.test("src/ and mod.ts have no dependencies", () => {
  const isPure = (path) => path.startsWith("src/") || path === "mod.ts";
  assertEquals(importsWhere((path, name) => isPure(path) && !isPure(name)), []);
});

Deno.test("no element imports the insides of another", () => {
  const reachesIn = (path, name) => {
    const [, element] = /^(components\/(?:grid|editor|campaign|marking))\//.exec(name) ?? [];
    const entry = element === "components/grid" ? "components/element.ts" : `${element}.ts`;
    return element && !path.startsWith(`${element}/`) && path !== entry;
  };
  assertEquals(importsWhere(reachesIn), []);
});

Deno.test("no import has a query string", () => {
  assertEquals(importsWhere((_, name) => name.includes("?")), []);
});

Deno.test("raw words stay in cells/, engine/ and the solver's inner loop", () => {
  // The elements' `words` are their wording, so there only the packing helpers count.
  const helpers = /\b(strideOf|wordsIn|allocate|fillRun|lowestBit|countBits|sameWords)\(/;
  const field = /\.words\b|\{[^{}]*\bwords\b[^{}]*\}\s*(=[^>]|:|of\b)/;
  const indexed = /\.words(\[|\.(length|buffer|byteLength|subarray|map|set)\b)/;
  const offenders = [...sources]
    .filter(([path]) => !RAW_WORDS.some((folder) => path.startsWith(folder)))
    .filter(([path, text]) =>
      helpers.test(text) || (path.startsWith("components/") ? indexed : field).test(text)
    );
  assertEquals(offenders.map(([path]) => path), []);
});

Deno.test("no file imports itself by way of others", () => {
  const cleared = new Set();
  const visit = (path, trail) => {
    assert(!trail.includes(path), [...trail, path].join(" > "));
    if (!cleared.has(path)) {
      for (const name of imports.get(path) ?? []) visit(name, [...trail, path]);
    }
    cleared.add(path);
  };
  for (const path of files) visit(path, []);
});
