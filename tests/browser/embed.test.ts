import { assert, assertEquals } from "@std/assert";
import { browserTest, clickCell, frames, part, pixelAt } from "../support/browser.ts";
import { assertPuzzle, axeFindings, BY_HAND, DARK, shows } from "../support/grid.ts";

const LEVEL = "fixed=2,1+3,2+1,3+2,3&zone=1,1:3,3&budget=1&targets=8,8&speed=99";
const init = () => {
  globalThis.messages = [];
  addEventListener("message", ({ data }) => messages.push(data));
};
const iframe = (fragment, attributes = 'width="700" height="500"') =>
  `<iframe title="Life" src="/embed.html#${fragment}" ${attributes}></iframe>`;

async function message(page, name) {
  const find = (type) => messages.find((message) => message.type === type);
  return (await (await page.waitForFunction(find, `automation-grid:${name}`)).jsonValue()).detail;
}

browserTest("the frame page plays in a sandbox and tells its parent", async ({ open }) => {
  const attributes = 'sandbox="allow-scripts" width="700" height="500"';
  const page = await open(iframe(`${LEVEL}&save=a&tools=link+picture`, attributes), {
    init,
    head: "",
  });
  const frame = page.frameLocator("iframe");
  const { level } = await message(page, "levelchange");
  assertEquals([level.columns, level.targets], [12, "8,8"]);
  await clickCell(frame, [3, 3]);
  assertEquals(await message(page, "seedchange"), { seed: "3,3", used: 1 });
  await part(frame, "step-forward").click();
  assertEquals(await message(page, "generationchange"), {
    generation: 1,
    population: 5,
    reachedCount: 0,
  });
  await part(frame, "play").click();
  assertEquals(await message(page, "solve"), {
    seed: "3,3",
    used: 1,
    generation: 20,
    hintsUsed: 0,
    solutionShown: false,
  });

  // This frame is allowed neither the clipboard nor downloads.
  await part(frame, "link").click();
  assert((await frame.getByRole("textbox", { name: "Copy" }).inputValue()).includes("seed=3,3"));
  await part(frame, "picture").click();
  await shows(frame, "status", "download");
});

browserTest("the frame page takes flags and a theme, and follows its URL", async ({ visit }) => {
  const page = await visit("/embed.html#seed=blinker&autoplay&loop=true&readonly=1&theme=dark");
  await assertPuzzle(page, { playing: true, loop: true });
  assertEquals(await part(page, "undo").count(), 0);
  assertEquals(await pixelAt(page, [0.5, 0.5], [35, 25]), DARK.board);
  await page.evaluate(() => location.hash = "seed=block&autoplay=false&loop=0&label=%3Cb%3E");
  await shows(page, "label", "<b>");
  await assertPuzzle(page, { used: 4, playing: false, loop: false });
  assertEquals(await axeFindings(page, ["page-has-heading-one"]), []);
});

browserTest("the frame page shows and reports bad keys", async ({ open }) => {
  const faults = {
    "budgte=1": "budgte",
    "size=0": "size",
    "src=/a": "src",
    "version=2": "version",
  };
  for (const [fragment, key] of Object.entries(faults)) {
    const page = await open(iframe(fragment), { init, head: "" });
    const detail = await message(page, "levelerror");
    assertEquals(detail.key, key);
    assertEquals(await page.frameLocator("iframe").getByRole("alert").innerText(), detail.message);
  }
});

browserTest("the frame page fits small, wide and tall frames", async ({ visit }) => {
  const page = await visit(`/embed.html#${LEVEL}&label=Finish+the+glider`);
  const roomy = ["board", "play", "more", "status"];
  const frameSizes = [
    [300, 300, 120, ["board", "play"]],
    [380, 320, 90, roomy],
    [280, 440, 120, roomy],
    [400, 420, 120, roomy],
    [560, 315, 260, roomy],
    [900, 300, 270, roomy],
    [640, 480, 320, roomy],
    [280, 760, 250, roomy],
  ];
  for (const [width, height, least, names] of frameSizes) {
    await page.setViewportSize({ width, height });
    await frames(page);
    for (const name of names) {
      const box = await part(page, name).boundingBox();
      const inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width &&
        box.y + box.height <= height;
      assert(inside, `${name} in ${width}x${height}: ${JSON.stringify(box)}`);
    }
    const board = await part(page, "board").boundingBox();
    assert(
      board.width >= least && Math.abs(board.width - board.height) < 1,
      `${width}: ${board.width}`,
    );
    const { scrollWidth, scrollHeight } = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight };
    });
    assertEquals([scrollWidth, scrollHeight], [width, height]);
  }
});

browserTest("a refusal does not move the board under the pointer", async ({ visit }) => {
  const page = await visit(`/embed.html#${LEVEL}`, { viewport: { width: 500, height: 680 } });
  const before = await part(page, "board").boundingBox();
  await clickCell(page, [9, 0]);
  await shows(page, "status", "outlined squares");
  assertEquals(await part(page, "board").boundingBox(), before);
});

browserTest("a link from the frame page holds the whole level", async ({ visit, origin }) => {
  const page = await visit(`/embed.html#${LEVEL}&solution=3,3&tools=link`, BY_HAND);
  await clickCell(page, [1, 1]);
  const link = await page.evaluate(() => grid.link());
  const other = await visit(link.slice(origin.length), BY_HAND);
  await assertPuzzle(other, { seed: "1,1", speed: 99 });
  assertEquals(await other.evaluate(() => [...grid.puzzle.level.solution]), [[3, 3]]);
  assert(await part(other, "link").isVisible());
});

browserTest("Copy link on the frame page keeps flags that have no value", async ({ visit }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(`/embed.html#${LEVEL}&loop&tools=link`, { permissions });
  await part(page, "link").click();
  await shows(page, "status", "Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert(new URLSearchParams(new URL(link).hash.slice(1)).has("loop"), link);
  assertEquals(await page.locator("automation-grid").evaluate((grid) => grid.link()), link);
});
