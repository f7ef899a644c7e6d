// Tags and frames are read by the browser's own parser, so their round trip is a browser test.
import { assertEquals, assertThrows } from "@std/assert";
import { formatLevelFile, LevelError, levelKeys, parseLevel } from "automation-grid";
import * as fc from "fast-check";
import { readPasted, withPattern } from "../../src/authoring/pasted.ts";
import { planOf } from "../../src/authoring/plan.ts";
import * as snippets from "../../src/authoring/snippets.ts";
import { blankDraft } from "../../src/authoring/starters.ts";
import { checked, drafts } from "./drafts.ts";

const SITE = new URL("https://blog.example/life/");
const read = (text, tag) => readPasted(text, () => tag);
const grid = (attributes, script) => ({ name: "automation-grid", attributes, script });

Deno.test("a link, a file and a picture each open as the same level, whatever its title", async () => {
  await fc.assert(
    fc.asyncProperty(drafts, async (draft) => {
      const { level } = await checked(draft, false), link = snippets.formatLink(level, SITE);
      for (
        const text of [
          link,
          new URL(link).href,
          formatLevelFile(level),
          snippets.formatPicture(level),
        ]
      ) {
        assertEquals(levelKeys(read(text).level), levelKeys(level));
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});

Deno.test("snippets point at the site, and keep a title as text on one line", () => {
  const level = parseLevel({ label: '<b>"{{A}}"\n\n&', targets: "1,1 2,2" });
  const label = "&lt;b&gt;&quot;&#123;&#123;A&#125;&#125;&quot;&#10;&#10;&amp;";
  assertEquals(
    snippets.formatTag(level, SITE),
    '<script src="https://blog.example/life/automation-grid.js" defer></script>\n' +
      `<automation-grid label="${label}" size="12x12" generations="40" edges="dead" ` +
      'targets="1,1 2,2"></automation-grid>',
  );
  assertEquals(
    snippets.formatLink(parseLevel({ targets: "1,1 2,2", hint: "Go!" }), SITE),
    "https://blog.example/life/embed.html#size=12x12&generations=40&edges=dead&targets=1,1+2,2" +
      "&hint=Go!&version=1",
  );
});

Deno.test("a file is named after its title, in any script, and never as a path", () => {
  const names = ["../My: Puzzle?", "Жизнь 2", "<>", undefined, "a".repeat(99)];
  assertEquals(
    names.map((label) => snippets.fileNameOf({ label })),
    ["my-puzzle", "жизнь-2", "puzzle", "puzzle", "a".repeat(60)],
  );
});

Deno.test("a link is read as people paste it", () => {
  for (
    const text of [
      "\ufeff https://blog.example/embed.html#budget=5&targets=1,1+10,10\r\n",
      "embed.html#budget=5&amp;targets=1,1%2010,10",
      "#budget=5&targets=1,1+10,10&board=abc",
      "```\nembed.html#budget=5&targets=1,1+10,10\n```",
    ]
  ) {
    const { budget, targets } = levelKeys(read(text).level);
    assertEquals([budget, targets], ["5", "1,1 10,10"]);
  }
});

Deno.test("what is no part of the level is named, and so is a solution that loses", () => {
  const attributes = { id: "a", "data-x": "", loop: "", targets: "8,8", solution: "1,1" };
  const { level, skipped } = read("# A post\n\n<automation-grid>", grid(attributes, "2o$2o!"));
  assertEquals([skipped, level.seed.size, level.solution], [["loop", "solution"], 4, undefined]);
});

Deno.test("a pattern is a pattern, even with a link or markup in its comments", () => {
  for (
    const text of ["glider", "1,1 2,2", "#C <iframe src> https://a.example/#b=c\r\nbo$2bo$3o!"]
  ) {
    assertEquals(read(text), { pattern: text });
  }
});

Deno.test("what cannot be opened says why", () => {
  const refusals = [
    ["<p>Hello</p>", undefined, "no <automation-grid>"],
    ["<automation-grid>", grid({ src: "one.json" }), '"one.json": open that file'],
    ["<automation-grid>", grid({ targts: "1,1" }), 'The nearest is "targets"'],
    ["https://blog.example/one.json", undefined, "holds no level"],
    ["embed.html#version=2", undefined, "version"],
    ['{"size": 12,', undefined, "JSON"],
    ["o".repeat(8_000_001), undefined, "8 MB"],
  ];
  for (const [text, tag, why] of refusals) assertThrows(() => read(text, tag), LevelError, why);
});

Deno.test("a pattern brings its rule, and grows the board only if it must", () => {
  const laid = (text) => planOf(withPattern(blankDraft(), "fixed", text)).level;
  assertEquals(levelKeys(laid("x = 3, y = 1, rule = B36/S23\n3o!")), {
    size: "12x12",
    generations: "40",
    rule: "B36/S23",
    edges: "dead",
    fixed: "4,5 5,5 6,5",
  });
  const { columns, rows, fixed } = laid("gosper-glider-gun");
  assertEquals([columns, rows, fixed.size], [44, 12, 36]);
  assertThrows(() => laid("20,20"), LevelError, "off the 12x12 board");
});
