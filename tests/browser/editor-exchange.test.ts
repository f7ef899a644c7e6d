import { Buffer } from "node:buffer";
import { assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { formatFrame, formatTag } from "../../src/authoring/snippets.ts";
import { checked, drafts } from "../authoring/drafts.ts";
import { browserTest, clickCell, part } from "../support/browser.ts";
import { downloaded, EDITOR, levelOf, openEditor, openText, pick, press } from "./editor-page.ts";
import { shows, STORAGE_KEY, tagKeys, type, verdictIs, withPlainLevel } from "./editor-page.ts";

const TITLE = `"Tom" & 'Jerry' </script><img src=x onerror=alert(1)> &amp; 50% #1 + {{é😀}}`;

const stored = (page, key = STORAGE_KEY) => page.evaluate((key) => localStorage.getItem(key), key);
const untilStored = (page, text) =>
  page.waitForFunction(([key, text]) => localStorage.getItem(key)?.includes(text), [
    STORAGE_KEY,
    text,
  ], { polling: 50 });

browserTest("all five forms load as the same level", async ({ open, visit, routes, origin }) => {
  const init = withPlainLevel;
  const page = await openEditor(open, { init });
  await type(page, "Title", TITLE);
  await page.getByText("More settings").click();
  await page.getByLabel("First hint").fill(`${TITLE}\n\n\tand more`);
  await verdictIs(page, "winnable");
  const editor = page.locator("automation-grid-editor");
  const level = await levelOf(editor);
  const texts = {};
  assertEquals(level.label, TITLE);
  for (const form of ["Tag", "Frame", "Link"]) {
    await pick(page, form);
    texts[form] = await part(page, "snippet").inputValue();
  }
  for (const name of ["file", "picture"]) {
    texts[name] = new TextDecoder().decode(await downloaded(page, name));
  }

  routes["/level.json"] = texts.file;
  const hosts = [
    await open(texts.Tag, { head: "", init }),
    (await open(texts.Frame, { head: "", init })).frameLocator("iframe"),
    await visit(texts.Link.slice(origin.length), { init }),
    await open('<automation-grid src="/level.json"></automation-grid>', { init }),
  ];
  for (const host of hosts) {
    await part(host, "board").waitFor();
    assertEquals(await levelOf(host.locator("automation-grid")), level);
  }
  const title = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").title,
    texts.picture,
  );
  assertEquals(title, TITLE);

  for (const text of Object.values(texts)) {
    await press(page, "Blank");
    await press(page, "Open…");
    await page.locator("#file").setInputFiles({
      name: "any.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await verdictIs(page, "winnable");
    assertEquals(await levelOf(editor), level);
  }
});

browserTest("the tag and frame of any draft open as that level", async ({ open, origin }) => {
  const page = await openEditor(open);
  const site = new URL(origin);
  const checks = [...await fc.sample(drafts, { seed: 8, numRuns: 40 })]
    .map((draft) => checked({ ...draft, withheld: ["par", "solution"] }, false));
  const texts = checks.flatMap(({ publication }) => [
    formatTag(publication, site),
    formatFrame(publication, site, "A"),
  ]);
  const offered = await page.locator("automation-grid-editor").evaluate(async (editor, texts) => {
    const all = [];
    for (const text of texts) {
      editor.open(text);
      await editor.updateComplete;
      all.push(editor.shadowRoot.querySelector("#snippet").value);
    }
    return all;
  }, texts);
  assertEquals(offered, texts.map((_, i) => texts[i - i % 2]));
});

browserTest("a tag is taken by paste, by drop and from the box", async ({ open }) => {
  const page = await openEditor(open, { permissions: ["clipboard-read", "clipboard-write"] });
  const tag = (label) => `Try this: <AUTOMATION-GRID targets=“3,3 4,4” label=“${label}” words=“”>`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), tag("caf&eacute;"));
  await part(page, "board").focus();
  await page.keyboard.press("Control+v");
  await shows(page, "notice", "Left out: words");
  const { label, targets } = await tagKeys(page);
  assertEquals([label, targets], ["café", "3,3 4,4"]);

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "post.html"));
    return data;
  }, tag("Dropped"));
  await part(page, "board").dispatchEvent("drop", { dataTransfer });
  await page.waitForFunction(() =>
    document.querySelector("automation-grid-editor").level.label === "Dropped"
  );

  await press(page, "Open…");
  await page.locator("#pasted").fill('<automation-grid size="4" targets="9,9">');
  await press(page, "Open this");
  await page.locator("#pasted-fault", { hasText: "9,9 is off the 4x4 board" }).waitFor();
  assertEquals((await tagKeys(page)).label, "Dropped");
});

browserTest("addresses follow the page, or the site attribute", async ({ open, origin }) => {
  const page = await openEditor(open, { body: `<base href="/deep/path/">${EDITOR}` });
  const snippet = () => part(page, "snippet").inputValue();
  assertStringIncludes(await snippet(), `src="${origin}/deep/path/automation-grid.js"`);
  await page.locator("automation-grid-editor")
    .evaluate((editor) => editor.setAttribute("site", "https://blog.example/life"));
  await pick(page, "Link");
  assertStringIncludes(await snippet(), "https://blog.example/life/embed.html#size=12x12");
});

browserTest("with no clipboard, the snippet is selected to copy by hand", async ({ open }) => {
  const page = await openEditor(open, { init: () => void delete Navigator.prototype.clipboard });
  // A search that ends changes the snippet, which takes the receipt away.
  await verdictIs(page, "winnable");
  await press(page, "Copy");
  await shows(page, "receipt", "copy it by hand");
  assertEquals(await part(page, "snippet").evaluate((box) => box.matches(":focus")), true);

  await openText(page, '{"size": 80, "seed": "0,0:79,70"}');
  assertEquals(await tagKeys(page), {});
  await press(page, "Copy");
  await shows(page, "receipt", "copy it by hand");
  assertEquals((await tagKeys(page)).seed, "0,0:79,70");
});

browserTest("a reload at once loses nothing, not even cells off the board", async ({ open }) => {
  const page = await openEditor(open, {
    body: "<automation-grid-editor></automation-grid-editor>",
  });
  await clickCell(page, [10, 10]);
  await type(page, "Board size", "8");
  await page.getByLabel("Title").fill("Kept");
  await page.getByLabel("Cell budget").fill("7");
  await page.reload();
  await shows(page, "verdict", "3 painted cells are off the board");
  await type(page, "Board size", "12");
  const { label, targets, budget } = await tagKeys(page);
  assertEquals([label, targets, budget], ["Kept", "6,6 9,9 10,10", "7"]);
});

browserTest("a proof outlasts a reload, and a draft at fault can be saved", async ({ open }) => {
  const page = await openEditor(open);
  await verdictIs(page, "winnable");
  // With the clock stopped no search begins, so the proof can only be the kept one.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.reload();
  await shows(page, "verdict", "exactly 6 solutions");
  await page.clock.resume();

  await clickCell(page, [8, 8]);
  await type(page, "Board size", "huge");
  const file = new TextDecoder().decode(await downloaded(page, "file"));
  await press(page, "Blank");
  await openText(page, file);
  assertEquals(await page.getByLabel("Board size").inputValue(), "huge");
  await type(page, "Board size", "12");
  assertEquals((await tagKeys(page)).targets, "6,6 8,8 9,9");
});

browserTest("two tabs follow each other, and each can undo the other", async ({ open }) => {
  const one = await openEditor(open);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await type(one, "Title", "One");
  await shows(two, "notice", "another tab");
  await type(two, "Title", "Two");
  await shows(one, "notice", "another tab");
  assertEquals((await tagKeys(one)).label, "Two");
  await press(one, "Undo");
  await untilStored(two, '"label":"One"');
});

browserTest("blocked or full storage is reported, and editing goes on", async ({ open }) => {
  const blocked = () =>
    void Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  for (const init of [blocked, full]) {
    const page = await openEditor(open, { init });
    await clickCell(page, [8, 8]);
    await page.getByText("not keeping your draft").waitFor();
    assertEquals((await tagKeys(page)).targets, "6,6 8,8 9,9");
  }
});

browserTest("a damaged draft is set aside, and a later release's is left be", async ({ open }) => {
  const page = await openEditor(open);
  const reloadWith = async (text) => {
    await page.evaluate((entry) => localStorage.setItem(...entry), [STORAGE_KEY, text]);
    await page.reload();
  };
  await reloadWith('{"version":1,"sett');
  await shows(page, "notice", "could not be read");
  await type(page, "Title", "New");
  await untilStored(page, '"label":"New"');
  assertEquals(await stored(page, `${STORAGE_KEY}:damaged`), '{"version":1,"sett');

  await reloadWith('{"version":3}');
  await type(page, "Title", "Old");
  await page.getByText("not keeping your draft").waitFor();
  assertEquals(await stored(page), '{"version":3}');
});

browserTest('save="false" keeps nothing', async ({ open }) => {
  const page = await openEditor(open, { body: EDITOR.replace("test", "false") });
  await openText(page, '{"label": "Passing"}');
  await page.reload();
  assertEquals((await tagKeys(page)).label, undefined);
  assertEquals(await page.evaluate(() => localStorage.length), 0);
});
