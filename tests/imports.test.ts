import { assert, assertEquals } from "@std/assert";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A folder imports only from itself and from those before it. */
const ORDER = [
  "src/life/",
  "src/formats/",
  "src/puzzle/",
  "src/search/",
  "src/scene/",
  "src/authoring/",
  "mod.ts",
  "components/painting/",
  "components/",
  "cli/",
];

const files = ["src", "components", "cli"]
  .flatMap((root) =>
    readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`)
  )
  .filter((path) => path.endsWith(".ts")).concat("mod.ts");

const imports = new Map(files.map((path) => [
  path,
  [...readFileSync(path, "utf8").matchAll(/^(?:import |(?:import|export|\}).* from )"(.+)";$/gm)]
    .map(([, name]) => name.startsWith(".") ? posix.join(posix.dirname(path), name) : name),
]));

Deno.test("imports flow one way, and src/ has no dependencies", () => {
  const rank = (path) => ORDER.findIndex((folder) => path.startsWith(folder));
  assert(imports.get("mod.ts").length > 5);
  const wrong = [...imports].flatMap(([path, names]) =>
    names.filter((name) => rank(name) > rank(path) || path.startsWith("src/") && rank(name) < 0)
      .map((name) => `${path} imports ${name}`)
  );
  assertEquals(wrong, []);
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
