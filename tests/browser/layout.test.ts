import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, clickCell, frames, part, PUZZLE } from "../support/browser.ts";
import {
  assertPuzzle,
  BY_HAND,
  grid,
  pass,
  press,
  setAttributes,
  shows,
  textOf,
  type,
} from "../support/grid.ts";

const heightOf = async (page, name) => (await part(page, name).boundingBox()).height;

browserTest("the goal, board, Play and reply share a small screen, and hold still", async (t) => {
  const style = "<style>h1 { height: 104px; margin: 0 } automation-grid " +
    "{ margin-top: 0 !important; --automation-grid-header: 112px }</style>";
  const level = `${PUZZLE} label="Glider" avoid="9,0" edges="wrap" par="1" speed="99"`;
  const page = await t.open(style + grid(level), BY_HAND);
  // Spaced letters are as wide as the widest usual font, whichever fonts are installed.
  for (const [width, height, spacing] of [[375, 667, 0], [375, 667, 1.6], [1366, 650, 0]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((spacing) => grid.style.letterSpacing = `${spacing}px`, spacing);
    await frames(page);
    const places = () =>
      Promise.all(
        ["goal", "board", "play", "scrubber", "undo", "redo", "hint", "more"]
          .map((name) => part(page, name).boundingBox()),
      );
    const first = await places();
    assert(first[1].height > (spacing ? 200 : 240), `a board of ${first[1].height} px`);
    const acts = [
      () => clickCell(page, [0, 0]),
      () => part(page, "hint").click(),
      () => clickCell(page, [3, 3]),
      () => part(page, "play").click(),
      () => pass(page, 1000),
      () => clickCell(page, [7, 7]),
      () => part(page, "undo").click(),
    ];
    for (const act of acts) {
      await act();
      const reply = await part(page, "messages").boundingBox();
      assert(
        reply.y + reply.height <= height,
        `the reply ends at ${reply.y + reply.height}: ${act}`,
      );
      assertEquals(await places(), first, `${act}`);
    }
  }

  await part(page, "more").click();
  await part(page, "explain").scrollIntoViewIfNeeded();
  const before = await part(page, "explain").boundingBox();
  await part(page, "explain").click();
  await part(page, "changes").click();
  assertEquals(await part(page, "explain").boundingBox(), before);
});

browserTest("controls come in two rows, one or none", async ({ open }) => {
  const page = await open(grid('seed="4,5:6,5" readonly'), BY_HAND);
  assert(await heightOf(page, "controls") <= 96);

  await setAttributes(page, { controls: "minimal" });
  assert(await heightOf(page, "controls") <= 48);
  assertEquals(await heightOf(page, "messages"), 0);
  await clickCell(page, [5, 5]);
  await shows(page, "explanation", "survives");

  await setAttributes(page, { controls: "none", readonly: null });
  await clickCell(page, [0, 0]);
  await assertPuzzle(page, { playing: true, used: 3 });
  assertEquals(await heightOf(page, "frame"), await heightOf(page, "stage"));
  await type(page, "Space");
  await assertPuzzle(page, { playing: false });

  // A tap on a puzzle edits it, so Play is in its reply.
  await setAttributes(page, { targets: "0,11" });
  await clickCell(page, [0, 0]);
  await press(page, "Play");
  await assertPuzzle(page, { playing: true, used: 4 });
});

browserTest("keys are shown, work from any control and on any layout", async ({ open }) => {
  const page = await open(grid('seed="4,5:6,5"'), BY_HAND);
  await clickCell(page, [0, 0]);
  assertEquals(await part(page, "keys").count(), 0);
  await type(page, "ArrowRight");
  await shows(page, "keys", /P\s*Play/);

  const session = await page.context().newCDPSession(page);
  const hit = async (key, code, modifiers = 0) => {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  };
  for (
    const [name, play, rewind, undo] of [["scrubber", "з", "к", "я"], ["rewind", "π", "ρ", "ζ"]]
  ) {
    await part(page, name).focus();
    await hit("ю", "Period");
    await hit(play, "KeyP");
    await assertPuzzle(page, { playing: true, generation: 1 });
    await hit(rewind, "KeyR");
    await hit(undo, "KeyZ", 2);
    await assertPuzzle(page, { playing: false, generation: 0, used: 3 });
    await part(page, "redo").click();
    await assertPuzzle(page, { used: 4 });
  }
});

browserTest("a far generation can be typed, scrubbed to, played to and given up", async (t) => {
  const page = await t.open(grid('seed="gosper-gun" edges="open" generations="1000000000"'));
  const field = part(page, "generation");
  const goTo = async (text) => {
    await field.fill(text);
    await field.press("Enter");
  };
  await goTo("3e6");
  await shows(page, "readout", "Generation 3,000,000 · 500,036 alive");
  // Enter and Escape leave the field, so that the keys work again.
  await type(page, ".");
  await field.fill("7");
  await type(page, "Escape .");
  await shows(page, "readout", "Generation 3,000,002");
  await goTo("soon");
  assertEquals(
    await field.evaluate((input) => input.validationMessage),
    "Type a whole number, such as 100.",
  );
  await part(page, "scrubber").press("Home");
  await type(page, "ArrowRight");
  await assertPuzzle(page, { generation: 4 });
  await part(page, "speed").selectOption({ label: "10⁸/s" });
  await type(page, "End");
  await shows(page, "readout", "Generation 1,000,000,000");
  await goTo("2e9");
  await shows(page, "status", "This board stops at generation 1,000,000,000.");

  await setAttributes(page, {
    seed: "acorn",
    size: 1000,
    edges: "wrap",
    rule: "B34/S234",
    generations: "endless",
  });
  await goTo("2^40");
  await shows(page, "progress", "Going to generation 1,099,511,627,776");
  await press(page, "Cancel");
  assertEquals(await part(page, "progress").count(), 0);
  await assertPuzzle(page, { generation: 0 });
  assert(await part(page, "board").evaluate((canvas) => canvas.matches(":focus")));
});

browserTest(
  "a figure's marks are spoken, its switches work, and its camera comes back",
  async (t) => {
    const marks = JSON.stringify([
      { cells: "1,1:3,1", label: "Input", switch: true },
      { cells: "8,8", label: "Later", during: "2-" },
    ]);
    const page = await t.open(
      grid(`size="60" seed="block@20,20" marks='${marks}' controls="minimal" readonly`),
      BY_HAND,
    );
    const input = page.getByRole("switch", { name: "Input" });
    await input.click();
    await assertPuzzle(page, { used: 7, playing: true });
    assert(await input.isChecked());
    await pass(page, 250);
    await type(page, "d");
    assertMatch(await part(page, "messages").textContent(), /Later: column 9, row 9\./);
    await input.click();
    await assertPuzzle(page, { used: 4 });

    await part(page, "board").press("+");
    await part(page, "give-back").click();
    await part(page, "give-back").waitFor({ state: "detached" });

    await setAttributes(page, { controls: "full" });
    assert(await part(page, "zoom-in").isEnabled());
    await part(page, "board").focus();
    await type(page, "+ + + +");
    assert(await part(page, "zoom-in").isDisabled());
  },
);

browserTest("text stays live when a translator replaces the text nodes", async ({ open }) => {
  const page = await open(grid(PUZZLE), BY_HAND);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(grid.shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: "übersetzt" }));
    }
  });
  await clickCell(page, [3, 3]);
  await part(page, "step-forward").click();
  await setAttributes(page, { words: '{ "hint": "Tipp" }' });
  assertEquals(
    await Promise.all(["status", "readout", "hint"].map((name) => textOf(page, name))),
    [
      "1 of 1 cell placed. This wins at generation 20. Press Play!",
      "Generation 1 · 5 alive",
      "Tipp",
    ],
  );
});

browserTest("a board in a column of a page's grid does not hold it wide", async ({ open }) => {
  const figure = `<figure style="margin: 0">${grid('seed="glider"')}</figure>`;
  const page = await open(`<div style="display: grid; width: 300px">${figure}</div>`);
  assertEquals((await part(page, "frame").boundingBox()).width, 300);
});
