// One browser entry point as one small, self-contained classic script.
import { readFile } from "node:fs/promises";
import { minify } from "@swc/core";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import { compactTemplates } from "./templates.ts";

const NOTICE =
  "/*! Includes Lit (BSD-3-Clause, (c) Google LLC) and twgl.js (MIT, (c) Gregg Tavares). */";

export async function bundle(entry: string): Promise<string> {
  const { outputFiles: [joined] } = await esbuild.build({
    // A script has no exports, so what only they need is dropped.
    stdin: { contents: `import "./${entry}";`, resolveDir: "." },
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    plugins: [{
      name: "compact-templates",
      setup(build) {
        build.onLoad({ filter: /components[\\/].*\.ts$/ }, async ({ path }) => ({
          contents: compactTemplates(await readFile(path, "utf8")),
          loader: "ts",
        }));
      },
    }],
  });
  const small = await esbuild.transform(await shake(joined.text), {
    minify: true,
    target: "es2022",
  });
  // swc inlines what is used once, which takes another 4% off after gzip.
  const { code } = await minify(small.code, { ecma: 2022, compress: { passes: 3 } });
  return `${NOTICE}\n${code}\n`;
}

/** twgl.js fills tables as it loads, so esbuild keeps all of it. Rollup sees that they go unread. */
async function shake(code: string): Promise<string> {
  const plugins = [{ name: "entry", resolveId: (id: string) => id, load: () => code }];
  const build = await rollup({ input: "entry", logLevel: "silent", plugins });
  return (await build.generate({ format: "iife" })).output[0].code;
}
