// An esbuild plug-in that passes Lit's css`…` templates through esbuild's own CSS minifier.
import { type Plugin, transform } from "esbuild";
import { readFile } from "node:fs/promises";
import { parseAst } from "rollup/parseAst";

/** What we read of a tagged template's syntax tree. */
interface Template {
  tag: { name?: string };
  quasi: { start: number; end: number; quasis: { value: { cooked: string } }[] };
}

export function minifyStyles(target: string[]): Plugin {
  return {
    name: "minify-styles",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        if (!source.includes("css`")) return undefined;
        const { code } = await transform(source, { loader: "ts", sourcefile: path });
        return { contents: await withMinifiedStyles(code, target) };
      });
    },
  };
}

async function withMinifiedStyles(code: string, target: string[]): Promise<string> {
  let result = code;
  // The last goes first, so that the others keep their places.
  for (const { quasi } of stylesIn(parseAst(code)).reverse()) {
    const [{ value }] = quasi.quasis;
    const css = await transform(value.cooked, { loader: "css", minify: true, target });
    if (css.warnings.length) throw new Error(css.warnings[0].text);
    const escaped = css.code.trim().replace(/[\\`$]/g, "\\$&");
    result = `${result.slice(0, quasi.start)}\`${escaped}\`${result.slice(quasi.end)}`;
  }
  return result;
}

/** A template with a `${value}` in it is not whole CSS, and stays as it is. */
function stylesIn(node: unknown): Template[] {
  if (typeof node !== "object" || !node) return [];
  return isPlainStyle(node) ? [node] : Object.values(node).flatMap(stylesIn);
}

function isPlainStyle(node: object): node is Template {
  const { tag, quasi } = node as Partial<Template>;
  return tag?.name === "css" && quasi?.quasis.length === 1;
}
