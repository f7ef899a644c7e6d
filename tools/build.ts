// Writes the static site and the scripts into `dist/`, or into the folder given as an argument.
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { formatGates } from "../demo/gates.ts";
import { LANGUAGES } from "../src/base/languages.ts";
import { bundle } from "./bundle.ts";
import { banner, type BundledPackage, formatNotices, NOTICES_FILE } from "./notices.ts";
import { writePages } from "./site.ts";

const SCRIPTS = {
  "automation-grid.js": "components/element.ts",
  "automation-grid-campaign.js": "components/campaign.ts",
  "automation-grid-editor.js": "components/editor.ts",
  "automation-grid-scorm.js": "components/scorm.ts",
  "marking.js": "components/marking.ts",
  "course.js": "demo/course.ts",
  "daily.js": "demo/daily.ts",
  "sandbox.js": "demo/sandbox.ts",
  "embed.js": "demo/embed.ts",
  ...Object.fromEntries(LANGUAGES.map((tag) => [`lang/${tag}.js`, `lang/${tag}.ts`])),
};

/** Has Chrome compile a script on another thread as it arrives, and not at each first call. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

const [out = "dist"] = process.argv.slice(2);
if (out === "dist") await rm(out, { recursive: true, force: true });
await mkdir(`${out}/lang`, { recursive: true });
await cp("demo/site", out, { recursive: true });
await cp("demo/levels", `${out}/levels`, { recursive: true });
await writeFile(`${out}/gates.mc`, formatGates());
await cp("demo/lesson", `${out}/lesson`, { recursive: true });
await writePages(out);

const bundled: BundledPackage[] = [];
for (const [name, entry] of Object.entries(SCRIPTS)) {
  const { code, packages } = await bundle(entry);
  const script = `${banner(packages)}${COMPILE_HINT}${code}\n`;
  bundled.push(...packages);
  await writeFile(`${out}/${name}`, script);
  console.log(`${name}: ${gzipSync(script, { level: 9 }).length} bytes gzipped`);
}
await writeFile(`${out}/${NOTICES_FILE}`, formatNotices(bundled));
await cp("LICENSE", `${out}/LICENSE.txt`);
