// One browser entry point as one small, self-contained classic script.
import { minify } from "@swc/core";
import * as esbuild from "esbuild";
import { basename } from "node:path";
import { rollup } from "rollup";
import { minifyStyles } from "./minify-styles.ts";
import { likeBesideLike } from "./module-order.ts";
import { type BundledPackage, packagesIn } from "./notices.ts";

/** The oldest browsers that we play in. */
const TARGET = ["safari16.4", "chrome111", "firefox115"];

export interface Bundle {
  /** In ASCII, so that it reads the same in a page of any encoding. */
  code: string;
  packages: BundledPackage[];
}

export async function bundle(entry: string): Promise<Bundle> {
  const { metafile } = await compile([entry]);
  const modules = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const { outputFiles } = await compile([...likeBesideLike(modules), entry]);
  const { code } = await minify(await join(outputFiles), {
    ecma: 2022,
    compress: { passes: 3 },
    format: { asciiOnly: true },
  });
  return { code, packages: await packagesIn(modules) };
}

/** Gives `stdin.js`, which runs the modules in turn, and a file for each dynamic import. */
function compile(modules: string[]) {
  // A script has no exports, so what only they need is dropped.
  const contents = modules.map((path) => `import "./${path}";`).join("\n");
  return esbuild.build({
    stdin: { contents, resolveDir: "." },
    outdir: "unwritten",
    write: false,
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: TARGET,
    // All three have `\p{L}`, but esbuild would turn each such literal into a call.
    supported: { "regexp-unicode-property-escapes": true },
    legalComments: "none",
    plugins: [minifyStyles(TARGET)],
  });
}

/**
 * Rollup makes one script of the files, and drops tables that go unread, which esbuild would keep:
 * twgl.js alone fills 8 KB of them as it loads.
 */
async function join(files: esbuild.OutputFile[]): Promise<string> {
  const texts = new Map(files.map(({ path, text }) => [`./${basename(path)}`, text]));
  const plugins = [{
    name: "files",
    resolveId: (id: string) => id,
    load: (id: string) => texts.get(id),
  }];
  const build = await rollup({ input: "./stdin.js", logLevel: "silent", plugins });
  const { output } = await build.generate({ format: "iife", inlineDynamicImports: true });
  return output[0].code;
}
