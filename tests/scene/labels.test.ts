import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { parseLevel, renderSvg, simulate } from "automation-grid";
import * as fc from "fast-check";
import { areaOf, grown, overlap } from "../../src/cells/rectangle.ts";
import { layOutLabels, overflowOf } from "../../src/scene/labels.ts";
import { arrowOf } from "../../src/scene/overlay.ts";
import { Projection } from "../../src/scene/projection.ts";
import { wrap } from "../../src/scene/text.ts";

const measure = (text) => 7 * text.length;
const BOARD = { size: "40x30" };
const WHOLE = new Projection({ x: 0, y: 0, width: 40, height: 30 }, 280, 210);

Deno.test("at 280 px and under any zoom, labels are whole, in the frame and clear of each other", () => {
  const words = fc.array(fc.stringMatching(/^[a-z]{1,30}$/), { minLength: 1, maxLength: 4 });
  const mark = fc.tuple(fc.nat(35), fc.nat(25), fc.nat(4), words)
    .map(([x, y, side, words]) => ({
      cells: `${x},${y}:${x + side},${y + side}`,
      label: words.join(" "),
    }));
  const marks = fc.array(mark, { minLength: 1, maxLength: 25, size: "max" });
  const property = fc.property(marks, fc.constantFrom(0.01, 1, 1, 3), (marks, zoom) => {
    const level = parseLevel({ ...BOARD, marks });
    const view = { x: 20 - 20 / zoom, y: 15 - 15 / zoom, width: 40 / zoom, height: 30 / zoom };
    const labels = layOutLabels(level, new Projection(view, 280, 210), measure);
    const inView = level.marks.filter(({ bounds }) => overlap(bounds, view));
    assert(inView.every((mark) => labels.some((label) => label.mark === mark)));
    labels.forEach(({ mark, lines, box }, i) => {
      assertEquals(lines.join("").replaceAll(" ", ""), mark.label.replaceAll(" ", ""));
      assert(lines.every((line) => measure(line) < box.width));
      assert(box.x >= 0 && box.y >= 0 && box.x + box.width <= 280);
      assert(labels.slice(0, i).every((other) => !overlap(box, other.box)));
    });
  });
  return fc.assert(property, { seed: 1, numRuns: 60 });
});

Deno.test("a label lies beside its mark, and shares its place with one of another time", () => {
  const at = (...spans) => {
    const marks = spans.map((during) => ({ cells: "18,14:21,15", label: "Here", during }));
    const labels = layOutLabels(parseLevel({ ...BOARD, marks }), WHOLE, measure);
    assertEquals(overflowOf(labels, WHOLE), 0);
    return labels.map(({ box }) => [box.x, box.y]);
  };
  assertEquals(at("0-9", "10-"), [[119, 73], [119, 73]]);
  assertEquals(at("0-10", "10-"), [[119, 73], [119, 115]]);
});

Deno.test("a label keeps off the path that life takes", () => {
  const marks = { cells: "24,20:27,23", label: "The glider lands here" };
  const level = parseLevel({ ...BOARD, seed: "glider@4,0", generations: 80, marks });
  const [{ box }] = layOutLabels(level, WHOLE, measure);
  const history = simulate(level);
  const path = Array.from({ length: 81 }, (_, g) => WHOLE.boxOf(history.boundsAt(g)));
  assert(path.every((glider) => !overlap(glider, box)));
  assertEquals(box.y, 24 * 7 + 3);
});

Deno.test("long text breaks into even lines", () => {
  assertEquals(wrap("one two three four five", 140, measure), ["one two three", "four five"]);
  assertEquals(wrap("滑翔机枪".repeat(2), 35, measure), ["滑翔机枪", "滑翔机枪"]);
});

Deno.test("an arrow ends in the middle of its cell, or is cut off near the canvas", () => {
  const arrow = (to) => {
    const level = parseLevel({ ...BOARD, edges: "open", marks: { cells: "2,2", arrow: to } });
    return arrowOf(level.marks[0], new Projection(areaOf(level), 400, 300)).flat().map(Math.round);
  };
  assertEquals(arrow("20,2"), [34, 25, 205, 25]);
  assertEquals(arrow("2,999999999"), [25, 34, 25, 340]);
});

Deno.test("an SVG has the marks of its generation, from `start`, with labels as text", () => {
  const marks = [
    { cells: "1,1:3,3", label: "<b>Early</b>", color: "red", during: "0-3" },
    { cells: "glider@1,1", label: "Late", color: "#123456", during: "4-" },
    { cells: "glider@1,1", color: "green", dye: true, during: 0 },
  ];
  const level = parseLevel({ size: 12, seed: "glider@1,1", marks, start: 4, view: "0,0:7,5" });
  const texts = (svg) => [...svg.matchAll(/<text.*?>(.*?)<\/text>/g)].map(([, text]) => text);
  const svg = renderSvg(level, { theme: "light" });
  assertEquals(texts(svg), ["Late"]);
  assertEquals(texts(renderSvg(level, { generation: 0 })), ["&lt;b&gt;Early&lt;/b&gt;"]);
  assertEquals(texts(renderSvg(level, { animate: true })).length, 37);
  assertStringIncludes(svg, 'width="256" height="192"');
  assertStringIncludes(svg, "Generation 4: 5 live cells");
  assertStringIncludes(svg, "Marked at 1,1:3,3: Late.");
  assertStringIncludes(svg, 'fill="#13834f"');
});

Deno.test("in a crowd, a label does not cover a small mark", () => {
  const marks = [
    ["11,3:17,9", "Queen bee going left"],
    ["1,5:2,6", "Block"],
    ["34,20:37,23", "A very long label that goes on and on about the eater"],
    ["21,1:25,7", "Second bee"],
    ["35,3:36,4", "Other block"],
  ].map(([cells, label]) => ({ cells, label }));
  const level = parseLevel({ seed: "gosper-gun@1,1 eater@34,20", size: "44x30", marks });
  const projection = new Projection({ x: 0, y: 0, width: 44, height: 30 }, 264, 180);
  const labels = layOutLabels(level, projection, measure);
  for (const { anchor, mark } of [labels[1], labels[4]]) {
    assert(!labels.some(({ box }) => overlap(box, grown(anchor, -3))), mark.label);
  }
});
