// Tags and frames are read by the browser's own parser, so their round trip is a browser test.
import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { formatLevelFile, LevelError, levelKeys, parseLevel } from "automation-grid";
import * as fc from "fast-check";
import { sameDraft } from "../../src/authoring/draft.ts";
import { layingPattern, openingDraft, openingLevel } from "../../src/authoring/open.ts";
import { displacedBy } from "../../src/authoring/paint.ts";
import { readPasted } from "../../src/authoring/pasted.ts";
import { planOf } from "../../src/authoring/plan.ts";
import { formatDraft } from "../../src/authoring/saved-draft.ts";
import { fileNameOf } from "../../src/base/file-name.ts";
import * as snippets from "../../src/authoring/snippets.ts";
import { blankPuzzle, exampleFigure } from "../../src/authoring/starters.ts";
import { finish } from "../../src/base/job.ts";
import { checked, drafts, draftWith, opened } from "./drafts.ts";

const SITE = new URL("https://blog.example/life/");
const grid = (attributes, pattern) => ({ name: "automation-grid", attributes, pattern });
const plain = (level) => ({ level, options: {}, spellings: {} });
const keysOf = (draft) => levelKeys(planOf(draft).level);

function read(text, tag) {
  const pasted = readPasted(text, () => tag);
  if (pasted.pattern) return pasted;
  return finish(pasted.draft ? openingDraft(pasted.draft) : openingLevel(pasted));
}

Deno.test("a link, a file and a picture each open as the same level, whatever its title", async () => {
  await fc.assert(
    fc.property(drafts, (draft) => {
      const { level, publication } = checked(draft, false);
      const link = snippets.formatLink(publication, SITE);
      const picture = snippets.formatPicture(publication);
      for (const text of [link, new URL(link).href, formatLevelFile(level), picture]) {
        assertEquals(levelKeys(checked(read(text).draft, false).level), levelKeys(level));
      }
      assert(sameDraft(read(formatDraft(draft)).draft, draft));
    }),
    { seed: 7, numRuns: 150 },
  );
});

Deno.test("a figure's tag has a line for each mark, and its frame has its options", () => {
  const figure = exampleFigure();
  const options = { ...figure.options, lang: "de-AT", theme: "dark" };
  const { publication } = checked({ ...figure, options, marks: figure.marks.slice(0, 1) });
  assertEquals(snippets.formatTag(publication, SITE).split("\n").slice(1), [
    '<script src="https://blog.example/life/lang/de.js" defer></script>',
    '<automation-grid size="27x15" generations="44" edges="dead" ' +
    'seed="glider@4,1 glider@20,2/flip" controls="minimal" autoplay loop readonly lang="de-AT">',
    '  <automation-mark cells="4,1:6,3" color="green" label="A glider" during="0-20" dye>' +
    "</automation-mark>",
    "</automation-grid>",
  ]);
  const frame = snippets.formatFrame(publication, SITE, "A");
  assertStringIncludes(frame, 'allow="clipboard-write; fullscreen"');
  assertEquals(read(snippets.formatLink(publication, SITE)).draft.options, options);
});

Deno.test("a spelling is dropped once it would read as another level", () => {
  const seedOf = (draft) => snippets.elementOf(checked(draft).publication).attributes.seed;
  const { draft } = opened({ size: 12, seed: "replicator@1,1" });
  assertEquals(seedOf(draft), "replicator@1,1");
  for (const change of [{ rule: "" }, { seed: [[9, 9]] }]) {
    assertEquals(seedOf(draftWith(change, draft)), keysOf(draftWith(change, draft)).seed);
  }
});

Deno.test("snippets point at the site, and keep a title as text on one line", () => {
  const level = parseLevel({ label: '<b>"{{A}}"\n\n&', targets: "1,1 2,2" });
  const label = "&lt;b&gt;&quot;&#123;&#123;A&#125;&#125;&quot;&#10;&#10;&amp;";
  assertEquals(
    snippets.formatTag(plain(level), SITE),
    '<script src="https://blog.example/life/automation-grid.js" defer></script>\n' +
      `<automation-grid label="${label}" size="12x12" generations="40" edges="dead" ` +
      'targets="1,1 2,2"></automation-grid>',
  );
  assertEquals(
    snippets.formatLink(plain(parseLevel({ targets: "1,1 2,2", hint: "Go!" })), SITE),
    "https://blog.example/life/embed.html#size=12x12&generations=40&edges=dead&targets=1,1+2,2" +
      "&hint=Go!&version=1",
  );
});

Deno.test("a file is named after its title, in any script, and never as a path", () => {
  const names = ["../My: Puzzle?", "Жизнь 2", "<>", undefined, "a".repeat(99)];
  assertEquals(
    names.map((label) => fileNameOf(label, "puzzle")),
    ["my-puzzle", "жизнь-2", "puzzle", "puzzle", "a".repeat(60)],
  );
});

Deno.test("a link is read as people paste it", () => {
  for (
    const text of [
      "\ufeff https://blog.example/embed.html#budget=5&targets=1,1+10,10\r\n",
      "embed.html#budget=5&amp;targets=1,1%2010,10",
      "embed.html#budget=5&targets=1,1+10,10&version=1.",
      "#budget=5&targets=1,1+10,10&board=abc",
      "```\nembed.html#budget=5&targets=1,1+10,10\n```",
    ]
  ) {
    const { budget, targets } = keysOf(read(text).draft);
    assertEquals([budget, targets], ["5", "1,1 10,10"]);
  }
});

Deno.test("a solution that loses is kept to be mended, and what has no place is named", () => {
  const attributes = { id: "a", "data-x": "", words: "{}", targets: "8,8", solution: "1,1" };
  const { draft, skipped } = read("# A post\n\n<automation-grid>", grid(attributes, "2o$2o!"));
  assertEquals([skipped, draft.layers.seed.size, draft.layers.solution.size], [["words"], 4, 1]);
  assertEquals(opened({ targets: "8,8", solution: "8,8" }).skipped, ["solution"]);
  assertEquals(opened({ generate: "a" }).skipped, ["generate"]);
});

Deno.test("targets under a pattern are kept under fixed cells, and else are counted", () => {
  const draft = draftWith({ targets: [[4, 5], [5, 5], [0, 0]] });
  const lost = (layer) => displacedBy(layer, draft, finish(layingPattern(draft, layer, "3o!")));
  assertEquals([lost("fixed"), lost("solution")], [[], [["targets", 2]]]);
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
    ['{"version": 3, "layers": {}}', undefined, "later release"],
    ['{"size": 12,', undefined, "JSON"],
    ["o".repeat(8_000_001), undefined, "8 MB"],
  ];
  for (const [text, tag, why] of refusals) assertThrows(() => read(text, tag), LevelError, why);
});

Deno.test("a pattern brings its rule, and grows the board only if it must", () => {
  const laid = (text) => planOf(finish(layingPattern(blankPuzzle(), "fixed", text))).level;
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
