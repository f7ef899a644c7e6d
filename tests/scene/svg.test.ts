import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { LevelError, parseLevel, renderSvg } from "automation-grid";
import { browserTest } from "../support/browser.ts";

const BLINKER = parseLevel({ size: 5, seed: "blinker", generations: 1, speed: 1 });
const ALIVE = [0x25, 0x63, 0xc9], BOARD = [0xfb, 0xfb, 0xf9];

/** The colours at some points of a picture, as the browser draws it once it has run for `seconds`. */
async function coloursOf(page, svg, points, seconds = 0) {
  await page.setContent(`<body style="margin:0">${svg}`);
  await page.evaluate((seconds) => {
    for (const svg of document.querySelectorAll("svg")) {
      svg.pauseAnimations(), svg.setCurrentTime(seconds);
    }
  }, seconds);
  return page.evaluate(async ([bytes, points]) => {
    const pen = new OffscreenCanvas(900, 900).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)]);
  }, [[...await page.screenshot()], points]);
}

browserTest("an SVG shows a generation, a strip or an animation", async ({ open }) => {
  const page = await open(""), across = [30, 50], down = [50, 30];
  const draw = (options) => renderSvg(BLINKER, { cellSize: 20, ...options });
  assertEquals(await coloursOf(page, draw({}), [across, down]), [ALIVE, BOARD]);
  assertEquals(await coloursOf(page, draw({ generation: 1 }), [across, down]), [BOARD, ALIVE]);
  assertEquals(await coloursOf(page, draw({ strip: [0, 1] }), [across, [166, 30]]), [ALIVE, ALIVE]);
  assertEquals(await coloursOf(page, draw({ cellSize: 2 }), [[2, 4], [4, 2]]), [ALIVE, BOARD]);

  const at = (seconds) => coloursOf(page, draw({ animate: true }), [across, down], seconds);
  assertEquals([await at(0.5), await at(1.5), await at(2.5)], [[ALIVE, BOARD], [BOARD, ALIVE], [
    ALIVE,
    BOARD,
  ]]);
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  assertEquals(await at(1.5), [[0x74, 0xad, 0xff], [0x17, 0x1b, 0x22]]);
});

browserTest("a label stays text, and the file stays well-formed", async ({ open }) => {
  const label = `</title><script>alert("x")</script> & 'more' \u0001`;
  const parsed = await (await open("")).evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [
      file.querySelector("title").textContent,
      file.querySelectorAll("script, parsererror").length,
    ];
  }, renderSvg(parseLevel({ seed: "glider", label })));
  assertEquals(parsed, [label.replace("\u0001", "\ufffd"), 0]);
});

Deno.test("the text alternative says what is where", () => {
  const svg = renderSvg(parseLevel({ size: 5, seed: "blinker", targets: "2,1" }), {
    generation: 1,
  });
  assertStringIncludes(svg, "Generation 1: 3 live cells at 2,1 2,2 2,3. 1 target at 2,1.");
});

Deno.test("an animation that would flash is slowed to five generations a second", () => {
  const duration = (keys) =>
    /dur="(.*?)s"/.exec(
      renderSvg(parseLevel({ size: 12, generations: 9, speed: 20, ...keys }), { animate: true }),
    )[1];
  assertEquals([duration({ seed: "blinker" }), duration({ rule: "B0/S" })], ["0.5", "2"]);
});

Deno.test("options that cannot be met are refused by name", () => {
  const refused = (options, level = BLINKER) =>
    assertThrows(() => renderSvg(level, options), LevelError).message;
  assertStringIncludes(refused({ generation: 2 }), "no generation 2");
  assertStringIncludes(refused({ strip: [] }), "at least one");
  assertStringIncludes(refused({ theme: '"><x' }), "light, dark or auto");
  assertStringIncludes(refused({ cellSize: NaN }), "from 1 to 512");
  assertStringIncludes(refused({ animate: true, generation: 0 }), "Choose one");
  assertStringIncludes(
    refused({ animate: true }, parseLevel({ generations: "endless" })),
    "endless",
  );
  assert(refused({ animate: true }, parseLevel({ size: 4096 })).includes("the limit is 268435456"));
});
