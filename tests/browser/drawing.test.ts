import { assert, assertEquals } from "@std/assert";
import {
  browserTest,
  clickCell,
  frames,
  part,
  pixelAt,
  PUZZLE,
  SCRIPT,
} from "../support/browser.ts";
import {
  BY_HAND,
  cellsPainted,
  grid,
  LIGHT,
  pass,
  setAttributes,
  shapeAt,
} from "../support/grid.ts";

const countsOf = (page) => page.evaluate(() => ({ ...counts }));

/** A page's first pictures do not wait for WebGL. This does, and has them painted again. */
async function awaitWebGl(page) {
  await page.waitForFunction(() => counts.contexts);
  await part(page, "board").evaluateAll((canvases) =>
    canvases.forEach((canvas) => canvas.dispatchEvent(new Event("contextrestored")))
  );
  await frames(page);
}

browserTest("a frame is one instanced draw, and distances are written once", async ({ open }) => {
  for (const size of [12, 200]) {
    const page = await open(grid(`size="${size}" seed="glider@0,0" autoplay`), BY_HAND);
    await awaitWebGl(page);
    await pass(page, 125);
    await frames(page, 10);
    const before = await countsOf(page);
    await pass(page, 1000, 8);
    const after = await countsOf(page), more = (name) => after[name] - before[name];
    assertEquals(more("drawArraysInstanced"), 8);
    assertEquals([after.drawArrays, after.drawElements, after.bufferData], [0, 0, 2]);
    // Only the looks are written, and a large board reads a texture instead.
    assertEquals(more("bufferSubData"), size === 12 ? 8 : 0);

    // Neither a frame between generations nor a change of words is painted.
    await pass(page, 50, 5);
    await setAttributes(page, { par: 1 });
    assertEquals((await countsOf(page)).drawArraysInstanced, after.drawArraysInstanced);
  }
});

browserTest("an edit is on screen in the next frame", async ({ open }) => {
  const page = await open(grid(PUZZLE));
  await part(page, "board").evaluate((canvas) => {
    const centre = 3.5 * canvas.width / 12;
    const read = () => [...canvas.getContext("2d").getImageData(centre, centre, 1, 1).data];
    globalThis.seen = new Promise((resolve) =>
      addEventListener("click", () => requestAnimationFrame(() => resolve(read())))
    );
  });
  await clickCell(page, [3, 3]);
  assertEquals(await page.evaluate(() => seen), [...LIGHT.alive, 255]);
});

browserTest("every kind of cell has a shape of its own", async ({ open }) => {
  const page = await open(grid(`${PUZZLE} seed="3,3" avoid="9,2"`), BY_HAND);
  const cells = [[3, 3], [2, 1], [8, 8], [9, 2], [1, 1], [6, 6], [0, 11]];
  const shapes = await Promise.all(cells.map((cell) => shapeAt(page, cell)));
  await part(page, "scrubber").fill("40");
  assertEquals(new Set([...shapes, await shapeAt(page, [8, 8])]).size, 8);
});

browserTest("grid lines fade as cells shrink", async ({ open }) => {
  const page = await open(grid("")), lines = [];
  for (const size of [10, 50, 125]) {
    await setAttributes(page, { size });
    lines.push((await pixelAt(page, [size / 5, size / 5], [size, size]))[0]);
  }
  assertEquals([lines[0], lines[2]], [LIGHT.line[0], LIGHT.board[0]]);
  assert(lines[0] + 8 < lines[1] && lines[1] < lines[2], `${lines}`);
});

/** The most that any channel of any pixel differs between the page's two ways of painting. */
async function fallbackGap(open, attributes, act = () => {}, options = {}) {
  const pictures = [];
  for (const noWebGl of [false, true]) {
    const head = `<script>noWebGl = ${noWebGl}</script>${SCRIPT}`;
    const page = await open(grid(attributes), { ...BY_HAND, head, ...options });
    await awaitWebGl(page);
    await act(page);
    await frames(page);
    assertEquals((await countsOf(page)).drawArraysInstanced === 0, noWebGl);
    pictures.push(
      await part(page, "board").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new TextDecoder("x-user-defined").decode(data);
      }),
    );
  }
  const [a, b] = pictures;
  assertEquals(a.length, b.length);
  let gap = 0;
  for (let i = 0; i < a.length; i++) {
    gap = Math.max(gap, Math.abs((a.charCodeAt(i) & 255) - (b.charCodeAt(i) & 255)));
  }
  return gap;
}

const midSweep = async (page) => {
  await pass(page, 500);
  await pass(page, 600);
};

browserTest("a page that has no WebGL2: the same pixels at rest", async ({ open }) => {
  const attributes = `${PUZZLE} seed="3,3" avoid="9,2"`;
  assertEquals(await fallbackGap(open, attributes, undefined, { deviceScaleFactor: 1.25 }), 0);
});

browserTest("a page that has no WebGL2: the same pixels in mid-sweep", async ({ open }) => {
  for (const size of ["12", "75x41"]) {
    const attributes = `${PUZZLE} size="${size}" seed="3,3" speed="99" autoplay`;
    const gap = await fallbackGap(open, attributes, midSweep);
    assert(gap <= 2, `${size}: ${gap}`);
  }
});

browserTest("a page that has no WebGL2: the same pixels on a large board", async ({ open }) => {
  const attributes = 'size="1001x700" seed="acorn 0,0:1000,3 500,0:502,699" readonly';
  const scrub = async (page) => {
    await part(page, "scrubber").fill("40");
    await pass(page, 500);
  };
  assertEquals(await fallbackGap(open, attributes, scrub), 0);
});

browserTest("a page that has no WebGL2: the same marks, dye and moving view", async ({ open }) => {
  const marks = JSON.stringify([
    { cells: "glider@1,1", color: "red", dye: true, arrow: "9,3", label: "Glider" },
    { cells: "4,4:6,9 0,8:9,9", color: "#00aa88" },
  ]);
  const attributes = `size="13x11" edges="open" seed="glider@1,1" view="follow" marks='${marks}'`;
  const scrub = (page) => part(page, "scrubber").fill("7");
  assertEquals(await fallbackGap(open, attributes, scrub, { reducedMotion: "reduce" }), 0);
});

browserTest(
  "WebGL that is emulated, or has only small textures, is left alone",
  async ({ open }) => {
    const small = { ...BY_HAND, head: `<script>maxTextureSize = 256</script>${SCRIPT}` };
    const page = await open(grid('seed="3,3"') + grid('seed="4,4" style="width: 200px"'), small);
    await awaitWebGl(page);
    const painted = (i) => cellsPainted(page.locator("automation-grid").nth(i), LIGHT.alive);
    assertEquals([await painted(0), await painted(1)], ["3,3", "4,4"]);
    assert(await page.evaluate(() => counts.drawArraysInstanced && gl.canvas.height <= 256));

    const init = () => {
      const gl = WebGL2RenderingContext.prototype;
      gl.getParameter = () => globalThis.driver = "ANGLE (SwiftShader driver)";
      gl.createProgram = () => globalThis.used = true;
    };
    const emulated = await open(grid('seed="3,3"'), { init });
    await emulated.waitForFunction(() => globalThis.driver);
    assertEquals(await cellsPainted(emulated, LIGHT.alive), "3,3");
    assertEquals(await emulated.evaluate(() => globalThis.used), undefined);
  },
);

browserTest("a page that loses the WebGL context: play goes on", async ({ open }) => {
  const page = await open(grid('seed="4,5:6,5" autoplay'), BY_HAND);
  await awaitWebGl(page);
  const context = (method, event) =>
    page.evaluate(([method, event]) => {
      (globalThis.loser ??= gl.getExtension("WEBGL_lose_context"))[method]();
      return new Promise((resolve) => gl.canvas.addEventListener(event, () => resolve()));
    }, [method, event]);
  await context("loseContext", "webglcontextlost");
  await pass(page, 125);
  assertEquals(await cellsPainted(page, LIGHT.alive), "5,4 5,5 5,6");

  await context("restoreContext", "webglcontextrestored");
  const before = await countsOf(page);
  await pass(page, 125);
  assertEquals(await cellsPainted(page, LIGHT.alive), "4,5 5,5 6,5");
  assertEquals((await countsOf(page)).drawArraysInstanced, before.drawArraysInstanced + 1);
  assertEquals(await page.evaluate(() => gl.getError()), 0);
});

browserTest("a page that has 50 boards: all draw, through one context", async ({ open }) => {
  const cells = Array.from({ length: 50 }, (_, i) => `${i % 5},${i / 5 | 0}`);
  const boards = cells.map((cell, i) => grid(`size="${5 + i % 3}x10" seed="${cell}"`));
  const style = "<style>automation-grid { float: left; width: 90px; height: 250px }</style>";
  const viewport = { width: 1000, height: 1800 };
  const page = await open(style + boards.join(""), { ...BY_HAND, viewport });
  await awaitWebGl(page);
  const painted = cells.map((_, i) =>
    cellsPainted(page.locator("automation-grid").nth(i), LIGHT.alive, [5 + i % 3, 10])
  );
  assertEquals(await Promise.all(painted), cells);
  const { contexts, drawArraysInstanced } = await countsOf(page);
  assert(contexts === 1 && drawArraysInstanced >= 50);
});
