import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { formatLevelFile, generate, parseLevel, renderSvg } from "automation-grid";
import { cli, finish, inFolder, PUZZLE, start } from "./cli.ts";

const CORNERS = { budget: 5, targets: "1,1 10,1 1,10 10,10" };
/** No search could settle this in a lifetime. */
const VAST = { size: 60, generations: 60, goal: "together", targets: "20,20:39,39" };

Deno.test("run prints boards, populations and what the pattern is", async () => {
  const { out } = await cli("run - --size 3 --generations 2 --at 0-1 --avoid 0,0", "3o!");
  assertEquals(out.split("\n\n"), [
    "3x3 board, dead edges, B3/S23",
    "Generation 0: 3 cells\nx..\nOOO\n...",
    "Generation 1: 3 cells\nxO.\n.O.\n.O.",
    "Populations, 0 to 2: 3 3 3\nIt is an oscillator of period 2.\n",
  ]);
});

Deno.test("run says how a seed fares, with flags over the file's keys", async () => {
  const level = { ...PUZZLE, seed: "1,1", solution: "3,3" };
  assertStringIncludes((await cli("run -", level)).out, "No win: it reaches 0 of 1 target.");
  assertStringIncludes((await cli("run - --seed 3,3", level)).out, "Wins at generation 20");
  assertEquals((await cli("run - --generations 2", level)).code, 0);
});

Deno.test("run --json counts the whole plane, and follows an endless level", async () => {
  const gun = JSON.parse((await cli("run --seed gosper-glider-gun --json")).out);
  assertEquals([gun.populations.length, gun.populations[240], gun.solvedAt], [241, 76, null]);
  const { out } = await cli(
    "run --seed glider --size 5 --edges wrap --generations endless --at 0,500 --json",
  );
  const [first, later] = JSON.parse(out).boards;
  assertEquals(later, { ...first, generation: 500 });
});

Deno.test("solve prints seeds, and exits 1 when there is none", async () => {
  assertEquals(await cli("solve - --zone 3,1:3,3", PUZZLE), {
    code: 0,
    out: "optimal: wins with 1 cell. No smaller seed wins.\n3,3\n",
    err: "",
  });
  const tighter = await cli("solve - --budget 0 --json", {
    ...PUZZLE,
    seed: "1,1",
    solution: "3,3",
  });
  assertEquals([tighter.code, JSON.parse(tighter.out)], [1, {
    status: "impossible",
    solutions: [],
  }]);
  const all = JSON.parse((await cli("solve - --all --json", CORNERS)).out);
  assertEquals([all.status, all.solutions.length], ["optimal", 72]);
});

Deno.test("solve stops at its time limit", async () => {
  const { code, out } = await cli("solve - --time-limit 0.1", VAST);
  assertEquals([code, out.split(":")[0]], [1, "unknown"]);
});

Deno.test("Ctrl-C stops solve with what it has", async () => {
  // The command listens for Ctrl-C right after it has read its input. Sending more than a pipe
  // holds shows when it has started to read.
  const child = start("solve - --time-limit none");
  await new Blob([" ".repeat(1e6), JSON.stringify(VAST)]).stream().pipeTo(child.stdin);
  await new Promise((resolve) => setTimeout(resolve, 1500));
  child.kill("SIGINT");
  const { code, out, err } = await finish(child);
  assertEquals([code, out.split(":")[0], err], [1, "unknown", ""]);
});

Deno.test("check reports on every file", async () => {
  const cases = {
    "good.json": [{ ...PUZZLE, par: 1, proved: true, solution: "3,3" }, "ok", "par 1 is proved"],
    "bare.json": [PUZZLE, "ok", "winnable with 1 cell"],
    "sandbox.rle": ["3o!", "ok", "sandbox"],
    "far.json": [{ ...PUZZLE, targets: "11,0", generations: 5 }, "failed", "cannot be won"],
    "both.json": [{ ...PUZZLE, avoid: "8,8" }, "failed", "8,8 is a target and a cell to avoid"],
    "high.json": [{ ...PUZZLE, budget: 3, par: 2 }, "failed", "can be won with 1 cell"],
    "low.json": [{ ...PUZZLE, par: 0 }, "failed", "smallest win has 1 cell"],
    "over.json": [{ ...PUZZLE, par: 2 }, "failed", "over the budget"],
    "claim.json": [{ ...PUZZLE, proved: true }, "failed", "no par"],
    "aimless.json": [{ par: 1 }, "failed", "no targets"],
    "idle.json": [{ fixed: "glider@1,1", targets: "8,8" }, "failed", "doing nothing wins"],
    "typo.json": [{ budgte: 1 }, "invalid", '"budget"'],
  };
  const names = Object.keys(cases);
  await inFolder(Object.fromEntries(names.map((n) => [n, cases[n][0]])), async (folder) => {
    const check = (...args) => cli(["check", ...args], "", folder);
    const { code, out } = await check(...names, "--json"), { ok, levels } = JSON.parse(out);
    assertEquals([code, ok, levels.map(({ file }) => file)], [2, false, names]);
    for (const { file, status, problems, notes } of levels) {
      assertEquals(status, cases[file][1], file);
      assertStringIncludes([...problems, ...notes].join(), cases[file][2]);
    }
    const mixed = await check("good.json", "idle.json");
    assertEquals(mixed.code, 1);
    assertMatch(mixed.out, /^ok +good.json.*\nFAILED +idle.json.*\n1 passed, 1 failed\n$/);
    assertEquals((await check("good.json", "idle.json", "--allow-trivial")).code, 0);
  });
});

Deno.test("check fails a proof that it cannot repeat, but not a par that it cannot beat", async () => {
  // A row of 42 cells gives birth to the 40 below it.
  const row = "0,0:41,0";
  const keys = { size: 42, generations: 1, targets: "1,1:40,1", zone: row, solution: row, par: 42 };
  assertEquals((await cli("check - --time-limit 0.001", keys)).code, 0);
  const { code, out } = await cli("check - --time-limit 0.001 --proved", keys);
  assertEquals(code, 1);
  assertStringIncludes(out, "not proved in time");
});

Deno.test("generate writes the library's level, which passes check", async () => {
  const { out } = await cli("generate tuesday --difficulty easy");
  assertEquals(out, formatLevelFile(generate("tuesday", "easy")));
  assertEquals((await cli("check -", out)).code, 0);
  const random = await cli("generate --json"), text = random.err.trim().split(" ").at(-1);
  assertEquals(JSON.parse(random.out), JSON.parse(formatLevelFile(generate(text))));
});

Deno.test("render passes its options to renderSvg", async () => {
  const level = parseLevel(PUZZLE);
  for (
    const [flags, options] of [
      ["--at 3 --theme dark --cell-size 9", { generation: 3, theme: "dark", cellSize: 9 }],
      ["--strip 0-2,last", { strip: [0, 1, 2, 40] }],
      ["--animate", { animate: true }],
    ]
  ) assertEquals((await cli(`render - ${flags}`, PUZZLE)).out, renderSvg(level, options));
});

Deno.test("convert writes patterns, cell lists, level files and links", async () => {
  const rle = "#N Row\nx = 3, y = 1, rule = B36/S23\n3o!\n";
  const plaintext = "!Name: Row\n!Rule: B36/S23\nOOO\n";
  for (
    const [flags, input, expected] of [
      ["--to plaintext", rle, plaintext],
      ["--to RLE", plaintext, rle],
      ["--at 1 --to cells", "3o!", "O\nO\nO\n"],
      ["--at 200", "bo$2bo$3o!", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"],
      ["--to link --proved false --size 2", "o!", "#size=2x2&generations=40&edges=dead&seed=0,0\n"],
      ["--size 5x3 --edges wrap", "3o!", "x = 5, y = 3, rule = B3/S23:T5,3\n$b3o!\n"],
      ["--to list", PUZZLE, "2,1 3,2 1,3 2,3\n"],
      ["--to json", PUZZLE, formatLevelFile(parseLevel(PUZZLE))],
      ["--to link", { seed: "1,1 2,2" }, "#size=12x12&generations=40&edges=dead&seed=1,1+2,2\n"],
    ]
  ) assertEquals((await cli(`convert - ${flags}`, input)).out, expected);
  await inFolder({}, async (folder) => {
    assert(!(await cli("convert - -o row.cells", rle, folder)).out);
    assertEquals(await Deno.readTextFile(`${folder}/row.cells`), plaintext);
  });
});
