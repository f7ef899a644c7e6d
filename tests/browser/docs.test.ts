import { assert, assertEquals } from "@std/assert";
import { readdirSync, readFileSync } from "node:fs";
import { browserTest, part } from "../support/browser.ts";

browserTest(
  "every board in the README and the docs runs",
  async ({ open }) => {
    const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
    const pages = ["README.md", ...docs.map((name) => `docs/${name}`)]
      .map((path) => readFileSync(path, "utf8"));
    const tags = [...pages.join("").matchAll(/```html\n([^]*?)```/g)]
      .flatMap(([, block]) => block.match(/<automation-grid[\s>][^]*?<\/automation-grid>/g) ?? []);
    assert(tags.length > 10);
    const page = await open(tags.join(""));
    // A board loads, and works out its status, only once it is near the screen.
    await page.setViewportSize({ width: 900, height: 800 * tags.length });
    await part(page, "board").nth(tags.length - 1).waitFor();
    assertEquals(await part(page, "error").allTextContents(), []);
    assertEquals(await part(page, "board").count(), tags.length);
    await page.getByText("It moves 2 squares left every 4 generations").waitFor();
    await page.getByText("Génération 0 · 3 vivantes").waitFor();
  },
);
