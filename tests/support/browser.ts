// Real-browser tests of the built site. DIST names another build than `dist/`.
import { assertEquals } from "@std/assert";
import { chromium } from "playwright-core";
import { serveFolder } from "../../demo/files.ts";
import { findChrome } from "../../tools/chrome.ts";

export const DIST = Deno.env.get("DIST") ?? "dist";
export const SCRIPT = '<script src="/automation-grid.js" defer></script>';

/** Placing 3,3 finishes a glider, which wins at generation 20. Placing 2,2 wins too. */
export const PUZZLE = 'fixed="2,1 3,2 1,3 2,3" zone="1,1:3,3" budget="1" targets="8,8"';

export function htmlPage(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width">${head}</head>
    <body><main><h1>Test</h1>${body}</main></body></html>`;
}

/** The built site on a free loopback port, with `routes` (path to text, or to a handler) on top. */
export function startSite(routes = {}) {
  const files = serveFolder(DIST);
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { pathname } = new URL(request.url), route = routes[pathname];
    if (pathname === "/favicon.ico") return new Response(null, { status: 204 });
    if (route === undefined) return files(request);
    if (typeof route === "function") return route(request);
    return new Response(route, { headers: { "content-type": "text/html; charset=utf-8" } });
  });
  return { origin: `http://127.0.0.1:${server.addr.port}`, close: () => server.shutdown() };
}

export function launch(args = []) {
  return chromium.launch({ executablePath: findChrome(), args });
}

let browser;
Deno.test.afterAll(async () => await (await browser)?.close());

/**
 * A test with a fresh browser profile. It fails on any uncaught error in a page. `run` gets:
 * - `open(body, options)`: a page holding that markup. The options are Playwright's for a context,
 *   plus `head`, `headers`, and `init`, a function to run before the page's own scripts
 * - `visit(path, options)`: a page of the site, or one of `routes`
 * - `routes` and `origin`
 */
export function browserTest(name, run) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const routes = {}, site = startSite(routes), contexts = [], errors = [];
    const visit = async (path, { init, ...options } = {}) => {
      const viewport = { width: 900, height: 900 };
      const context = await (await (browser ??= launch())).newContext({ viewport, ...options });
      contexts.push(context);
      context.setDefaultTimeout(20_000);
      context.on("weberror", (failure) => errors.push(failure.error().stack));
      if (init) await context.addInitScript(init);
      const page = await context.newPage();
      await page.goto(site.origin + path);
      await frames(page);
      return page;
    };
    const open = (body, { head, headers, ...options } = {}) => {
      const path = `/page-${contexts.length}.html`;
      routes[path] = () =>
        new Response(htmlPage(body, head), {
          headers: { "content-type": "text/html", ...headers },
        });
      return visit(path, options);
    };
    try {
      await run({ open, visit, routes, origin: site.origin });
      assertEquals(errors, []);
    } finally {
      for (const context of contexts) await context.close();
      await site.close();
    }
  });
}

/** Waits for some animation frames. Three are enough for a new board to be seen and painted. */
export function frames(page, count = 3) {
  return page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);
}

/** A locator for a CSS part under a page, a frame or another locator. */
export function part(scope, name) {
  return scope.locator(`[part~="${name}"]`);
}

/** Where a cell's centre is within its board, as Playwright's `position`. */
export async function positionOf(board, [x, y], [columns, rows] = [12, 12]) {
  const { width, height } = await board.boundingBox();
  return { x: (x + 0.5) * width / columns, y: (y + 0.5) * height / rows };
}

export async function clickCell(scope, cell, size) {
  const board = part(scope, "board");
  await board.click({ position: await positionOf(board, cell, size) });
  // The words follow the cells, in a task of their own.
  await board.evaluate((canvas) => canvas.getRootNode().host.updateComplete);
}

/** The painted `[r, g, b]` at a point in cell units: `[3.5, 3.5]` is the centre of cell 3,3. */
export async function pixelAt(scope, point, size = [12, 12]) {
  const board = part(scope, "board");
  await frames(board.page());
  return board.evaluate((canvas, [[x, y], [columns, rows]]) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(
      canvas,
      -Math.floor(x * canvas.width / columns),
      -Math.floor(y * canvas.height / rows),
    );
    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, [point, size]);
}
