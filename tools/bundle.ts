// One browser entry point as one small, self-contained classic script.
import { readFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { rollup } from "rollup";

export async function bundle(entry: string): Promise<string> {
  const { outputFiles: [joined] } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    plugins: [compactTemplates],
  });
  const { code } = await esbuild.transform(await shake(joined.text), {
    minify: true,
    format: "iife",
    target: "es2022",
    banner: "/*! automation-grid. Includes Lit (BSD-3-Clause, (c) Google LLC) and twgl.js " +
      "(MIT, (c) Gregg Tavares). */",
  });
  return code;
}

/** twgl.js fills tables as it loads, so esbuild keeps all of it. Rollup sees that they go unread. */
async function shake(code: string): Promise<string> {
  const build = await rollup({
    input: "entry",
    logLevel: "silent",
    plugins: [{
      name: "entry",
      resolveId: (id) => id,
      // A classic script exports nothing.
      load: () => code.replace(/^export \{[^}]*\};\s*$(?![^])/m, ""),
    }],
  });
  return (await build.generate({ format: "es" })).output[0].code;
}

/** Minifiers leave template literals alone, and ours hold CSS, markup and shaders. */
const compactTemplates: esbuild.Plugin = {
  name: "compact-templates",
  setup(build) {
    build.onLoad({ filter: /components[\\/].*\.ts$/ }, async ({ path }) => {
      const contents = (await readFile(path, "utf8"))
        .replace(/\bcss`[^`]*`/g, (text) =>
          text.replace(/\/\*[^]*?\*\//g, "").replace(/\s+/g, " ")
            .replace(/ ?([{};,]) ?|(:) /g, "$1$2").replaceAll(";}", "}"))
        .replace(
          /\bglsl`[^`]*`/g,
          (text) =>
            text.replace(/\/\/.*/g, "").replace(/(?<!300 es)\s+/g, " ").replace(
              / ?([;,=*/()]) ?/g,
              "$1",
            ),
        );
      return { contents: compactMarkup(contents), loader: "ts" };
    });
  },
};

/** Drops the indentation between tags. Where a space matters, templates keep it on one line. */
function compactMarkup(source: string): string {
  return source
    .replace(/(?<=(?:html|svg)`|[>}])\n\s*(?=<[a-z/]|\$\{|`[;,)\n])/g, "")
    .replace(/\n\s+(?=[.?@]?[a-z-]+=["$])/g, " ");
}
