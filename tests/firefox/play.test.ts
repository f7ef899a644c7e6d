// Firefox has WebGL2 only on a display, such as `xvfb-run` gives. Headless, it uses the fallback.
import { assertEquals } from "@std/assert";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { frames, htmlPage, PUZZLE, startSite } from "../support/browser.ts";
import { DARK, grid, instrument, LIGHT, pass } from "../support/grid.ts";

function findFirefox() {
  const { FIREFOX, PATH = "" } = Deno.env.toObject();
  const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
  const mac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  const places = FIREFOX
    ? [FIREFOX, ...onPath(FIREFOX)]
    : [...onPath("firefox-esr"), ...onPath("firefox"), mac];
  const found = places.find(existsSync);
  if (!found) throw new Error("Firefox was not found. Install it, or set FIREFOX to its path.");
  return found;
}

async function playThrough(page, webGl) {
  const part = (name) => page.waitForSelector(`automation-grid >>> [part~="${name}"]`);
  const board = await part("board"), { x, y, width } = await board.boundingBox();
  const pixelAt = async (cell) => {
    await frames(page);
    return board.evaluate((canvas, cell) => {
      const [x, y] = cell.map((at) => (at + 0.5) * canvas.width / 12);
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)];
    }, cell);
  };

  await page.mouse.click(x + 3.5 * width / 12, y + 3.5 * width / 12);
  assertEquals([await pixelAt([3, 3]), await pixelAt([6, 6])], [LIGHT.alive, LIGHT.trail]);
  await page.keyboard.press(".");
  assertEquals(await pixelAt([2, 4]), LIGHT.alive);

  await (await part("play")).click();
  await pass(page, 5000, 6);
  assertEquals(await page.evaluate(() => events.find(({ type }) => type === "solve")?.detail), {
    seed: "3,3",
    used: 1,
    generation: 20,
    hintsUsed: 0,
  });
  assertEquals([await pixelAt([7, 8]), await pixelAt([0, 11])], [LIGHT.win, LIGHT.board]);

  await page.evaluate(() => document.body.style.color = "white");
  await frames(page, 6);
  assertEquals(await pixelAt([0, 11]), DARK.board);
  if (webGl) {
    assertEquals(await page.evaluate(() => [counts.drawArraysInstanced > 0, gl.getError()]), [
      true,
      0,
    ]);
  } else assertEquals(await page.evaluate(() => counts.drawArraysInstanced), 0);
}

for (const webGl of Deno.env.get("DISPLAY") ? [false, true] : [false]) {
  const name = `Firefox places, plays and wins, ${webGl ? "with WebGL2" : "with the 2D fallback"}`;
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findFirefox(),
      headless: !webGl,
      defaultViewport: { width: 800, height: 900 },
      extraPrefsFirefox: { [webGl ? "webgl.force-enabled" : "webgl.disabled"]: true },
    });
    const site = startSite({ "/": htmlPage(`<script>(${instrument})()</script>${grid(PUZZLE)}`) });
    try {
      const page = await browser.newPage(), errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(site.origin);
      await playThrough(page, webGl);
      assertEquals(errors, []);
    } finally {
      await browser.close();
      await site.close();
    }
  });
}
