import { assertEquals, assertMatch } from "@std/assert";
import { serveFolder } from "../../demo/files.ts";
import { DIST } from "../support/browser.ts";

const get = (path, init) => serveFolder(DIST)(new Request(`http://localhost${path}`, init));

function serve(port) {
  const env = { PORT: port, AUTOMATION_GRID_HOST: "" };
  const options = { args: ["run", "-A", "demo/serve.ts"], env, stdout: "piped", stderr: "piped" };
  return new Deno.Command(Deno.execPath(), options).spawn();
}

Deno.test("the script has its type, may be loaded from anywhere, and is revalidated", async () => {
  const { headers } = await get("/automation-grid.js?v=1");
  assertEquals(
    ["content-type", "access-control-allow-origin", "cache-control"].map((name) =>
      headers.get(name)
    ),
    ["text/javascript; charset=utf-8", "*", "no-cache"],
  );
  const again = (etag) => get("/automation-grid.js", { headers: { "if-none-match": etag } });
  assertEquals([(await again(headers.get("etag"))).status, (await again('"old"')).status], [
    304,
    200,
  ]);
  assertEquals((await get("/")).headers.get("content-type"), "text/html; charset=utf-8");
});

Deno.test("nothing outside the built site is served", async () => {
  const paths = [
    "/deno.json",
    "/../deno.json",
    "/..%2fdeno.json",
    "/%2e%2e/deno.json",
    "/..%5cdeno.json",
    "/levels",
    "/%00",
  ];
  for (const path of paths) assertEquals((await get(path)).status, 404, path);
  assertEquals((await get("/", { method: "POST" })).status, 405);
});

Deno.test("the server listens on loopback, and a second one says that the port is taken", async () => {
  const first = serve("0"), reader = first.stdout.pipeThrough(new TextDecoderStream()).getReader();
  try {
    const { value } = await reader.read();
    assertMatch(value, /http:\/\/127\.0\.0\.1:\d+\//);
    const port = /:(\d+)\//.exec(value)[1], { code, stderr } = await serve(port).output();
    assertEquals([code, new TextDecoder().decode(stderr)], [
      1,
      `Port ${port} is already in use. Stop what is using it, or set PORT to another.\n`,
    ]);
  } finally {
    first.kill();
    await Promise.all([first.status, reader.cancel(), first.stderr.cancel()]);
  }
});
