// A browser for the benchmarks, and the probes that they put in its pages.
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import type {} from "../components/element.ts";
import { serveFolder } from "../demo/files.ts";
import { findChrome } from "../tools/chrome.ts";

export const WIDGET = '<script src="/automation-grid.js" defer></script>';

export interface Lab {
  page: Page;
  /** Loads a page of this markup. */
  open(html: string): Promise<void>;
  /** The resident memory of all the browser's processes, in MiB. */
  memory(): Promise<number>;
}

const compressed = new Map<string, Uint8Array>();

/** As a host would send it. It is kept, since compressing is no part of what is timed. */
function gzipped(text: string): Uint8Array {
  if (!compressed.has(text)) compressed.set(text, gzipSync(text, { level: 9 }));
  return compressed.get(text)!;
}

/** Runs some measurements in a new browser. `files` are served beside the built site. */
export async function inBrowser<Result>(
  measure: (lab: Lab) => Promise<Result>,
  files: Record<string, string> = {},
): Promise<Result> {
  Object.values(files).forEach(gzipped);
  const site = serveFolder(Deno.env.get("DIST") ?? "dist");
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname } = new URL(request.url);
    const text = files[pathname];
    const type = pathname.endsWith(".js") ? "text/javascript" : "text/html";
    if (!text) return await site(request);
    const headers = { "content-type": type, "content-encoding": "gzip" };
    return new Response(new Uint8Array(gzipped(text)), { headers });
  });
  const browser = await chromium.launch({ executablePath: findChrome() });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 1400 } });
    const open = async (html: string) => {
      files["/bench.html"] = `<!doctype html><meta charset="utf-8">${html}`;
      await page.goto(`http://127.0.0.1:${server.addr.port}/bench.html`, { timeout: 120_000 });
    };
    const memory = async () => {
      const session = await browser.newBrowserCDPSession();
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const args = ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()];
      const { stdout } = await new Deno.Command("ps", { args }).output();
      return new TextDecoder().decode(stdout).split("\n").reduce((sum, kib) => sum + +kib, 0) /
        1024;
    };
    return await measure({ page, open, memory });
  } finally {
    await browser.close();
    await server.shutdown();
  }
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args: { data?: { type?: string } };
}

export interface Task {
  milliseconds: number;
  /** Whether it handles a click, and whether it is an animation frame. */
  isClick: boolean;
  isFrame: boolean;
}

/** The tasks on the page's thread while `act` ran, in order, from Chromium's trace. */
export async function tasksDuring(page: Page, act: () => Promise<unknown>): Promise<Task[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await act();
  await frames(page);
  const all: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const { pid, tid } = all.find(({ name }) => name === "FireAnimationFrame")!;
  const events = all.filter((event) => event.pid === pid && event.tid === tid);
  const clicks = events.filter(({ args }) => args?.data?.type === "click");
  const animations = events.filter(({ name }) => name === "FireAnimationFrame");
  return events.filter(({ name }) => name === "RunTask").sort((a, b) => a.ts - b.ts)
    .map(({ ts, dur = 0 }) => {
      const isWithin = (event: TraceEvent) => event.ts >= ts && event.ts < ts + dur;
      return {
        milliseconds: dur / 1000,
        isClick: clicks.some(isWithin),
        isFrame: animations.some(isWithin),
      };
    });
}

export function longestOf(tasks: Task[]): number {
  return tasks.reduce((longest, { milliseconds }) => Math.max(longest, milliseconds), 0);
}

export async function longestTask(page: Page, act: () => Promise<unknown>): Promise<number> {
  return longestOf(await tasksDuring(page, act));
}

export function frames(page: Page, count = 3): Promise<void> {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

/** One board, which holds a soup unless it has a seed, once it is computed. */
export async function openBoard({ page, open }: Lab, keys: string, pixels = 1024): Promise<void> {
  await open(`${WIDGET}<style>automation-grid { max-width: ${pixels}px;
    --automation-grid-max-height: ${pixels}px }</style><automation-grid ${keys}></automation-grid>`);
  await page.waitForFunction(() => document.querySelector("automation-grid")!.puzzle);
  await page.evaluate(() => {
    const puzzle = document.querySelector("automation-grid")!.puzzle!;
    let state = 1;
    const random = () => (state = state * 48271 % 2147483647) / 2147483647;
    if (!puzzle.used) puzzle.setSeed(puzzle.level.placeable.thinned(random));
  });
  await settled(page);
}

/** Waits until the history is computed and the page has gone quiet. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector("automation-grid")!.puzzle!.ready);
  await page.waitForTimeout(500);
}
