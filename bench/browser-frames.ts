// The board in Chromium: what a frame costs, and the longest task while a reader uses it.
import type { Page } from "playwright-core";
import {
  frames,
  inBrowser,
  longestOf,
  longestTask,
  openBoard,
  settled,
  type Task,
  tasksDuring,
  WIDGET,
} from "./browser-lab.ts";
import { duration, printTable, ratio } from "./measure.ts";

const MARKS = JSON.stringify(Array.from({ length: 8 }, (_, i) => ({
  cells: `${i * 30 + 5},${i * 28}:${i * 30 + 30},${i * 28 + 40}`,
  label: `The part that is number ${i}`,
  arrow: `${250 - i * 30},128`,
})));

/** Gliders scattered over a million cells each way. */
const SCATTER = Array.from({ length: 2000 }, (_, i) => `glider@${i * 500},${i * i * 7919 % 1e6}`)
  .join(" ");

/** Blinkers on every eighth column and fourth row of a million cells each way, as Macrocell. */
const BLINKERS = [
  "[M2]\n$***$$$$***$",
  ...Array.from({ length: 17 }, (_, i) => `${i + 4} ${i + 1} ${i + 1} ${i + 1} ${i + 1}`),
].join("\n");

const soup = (side: number) => `size="${side}" generations="2" edges="wrap"`;

export function benchFrames(): Promise<void> {
  const boards = {
    "12²": soup(12),
    "256²": soup(256),
    "256², 8 marks": `${soup(256)} marks='${MARKS}'`,
    "1024²": soup(1024),
    "2048²": soup(2048),
    "4096²": soup(4096),
    "4096², open": 'size="4096" generations="2" edges="open"',
    "a plane 10⁶ wide": `size="12" edges="open" generations="2" view="fit" seed="${SCATTER}"`,
    "the same, full": `edges="open" generations="2" view="fit" seed="${BLINKERS}"`,
  };
  return inBrowser(async (lab) => {
    const rows = [];
    let first: number | undefined;
    for (const [board, keys] of Object.entries(boards)) {
      await openBoard(lab, `${keys} readonly`);
      const cost = await frameCost(lab.page);
      rows.push({
        board,
        "drawing": duration(cost),
        "to 12²": ratio(cost, first ??= cost),
        "stepping": duration(await stepCost(lab.page)),
      });
    }
    printTable("A frame on a 1024 px canvas, median", rows);
  });
}

/** What a generation that is not yet computed adds to its frame. */
function stepCost(page: Page): Promise<number> {
  return page.evaluate(() => {
    const history = document.querySelector("automation-grid")!.puzzle!.history.endless();
    const times = [];
    for (let g = 1; g <= 15; g++) {
      const start = performance.now();
      Array.from(history.reach(g));
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[7];
  });
}

/** Drawing alone: both generations are computed already. */
function frameCost(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const grid = document.querySelector("automation-grid")!;
    const canvas = grid.shadowRoot!.querySelector("canvas")!;
    const reader = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    const times = [];
    for (let g = 1; g <= 15; g++) {
      // Sooner than this, a soup's next frame would be held back as a flash.
      await new Promise((resolve) => setTimeout(resolve, 220));
      // Callbacks run in the order of asking, so these two enclose the board's own.
      let start = 0;
      requestAnimationFrame(() => start = performance.now());
      grid.puzzle!.show(g % 2);
      await new Promise(requestAnimationFrame);
      // Reading a pixel back waits for the drawing to be done.
      reader.drawImage(canvas, 0, 0);
      reader.getImageData(0, 0, 1, 1);
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[7];
  });
}

export function benchEdit(): Promise<void> {
  return inBrowser(async ({ page, open }) => {
    const load = await longestTask(page, async () => {
      await open(`${WIDGET}<automation-grid size="12" targets="1,1"></automation-grid>`);
      await settled(page);
    });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const board = await boxOf(page, "board");
    const edits: Task[][] = [];
    for (let i = 0; i < 11; i++) {
      const click = () => page.mouse.click(board.x + board.width * (i + 0.5) / 12, board.y + 200);
      edits.push(await tasksDuring(page, click));
    }
    const measures = { "the longest task": longestOf, "the click and its frame": untilPainted };
    const rows = Object.entries(measures).map(([measure, timeOf]) => {
      const times = edits.map(timeOf);
      return {
        measure,
        "first edit": duration(times[0]),
        "median edit": duration(times.sort((a, b) => a - b)[5]),
      };
    });
    printTable("A 12² puzzle, with the CPU 4× slower", rows);
    printTable("Its load and first paint, at full speed", [{ "longest task": duration(load) }]);
  });
}

/** All the work from the task of a click to the end of the frame that shows it. */
function untilPainted(tasks: Task[]): number {
  const click = tasks.findIndex(({ isClick }) => isClick);
  const frame = tasks.findIndex(({ isFrame }, i) => isFrame && i >= click);
  if (click < 0 || frame < 0) throw new Error("the trace has no click with a frame after it");
  return tasks.slice(click, frame + 1).reduce((sum, { milliseconds }) => sum + milliseconds, 0);
}

export function benchTasks(): Promise<void> {
  const levels = {
    "120² × 400": 'size="120" generations="400"',
    "12² × 100,000": 'size="12" generations="100000"',
    "1024² × 2,000": 'size="1024" generations="2000"',
    "4096² × 127": 'size="4096" generations="127"',
    "1024², endless": 'size="1024" edges="wrap" generations="endless"',
    "1024² × 200, open": 'size="1024" edges="open" generations="200"',
    "acorn × 5,206, fitted": 'seed="acorn" generations="5206" view="fit"',
  };
  return inBrowser(async (lab) => {
    const rows = [];
    for (const [level, keys] of Object.entries(levels)) {
      await openBoard(lab, `${keys} speed="30"`, 500);
      rows.push({ level, ...await tasksOf(lab.page) });
    }
    printTable("The longest task", rows);
  });
}

async function tasksOf(page: Page): Promise<Record<string, string>> {
  const click = async (part: string, share: number) => {
    const { x, y, width, height } = await boxOf(page, part);
    await page.mouse.click(x + width * share, y + height / 2);
  };
  const edit = await longestTask(page, async () => {
    await click("board", 0.3);
    await settled(page);
  });
  const scrub = await longestTask(page, async () => {
    for (const share of [0.9, 0.2, 0.6, 0.1]) {
      await click("scrubber", share);
      await frames(page);
    }
  });
  const playback = await longestTask(page, async () => {
    await click("play", 0.5);
    await page.waitForTimeout(1000);
  });
  return { edit: duration(edit), scrub: duration(scrub), playback: duration(playback) };
}

async function boxOf(page: Page, part: string) {
  return (await page.locator(`[part~=${part}]`).boundingBox())!;
}
