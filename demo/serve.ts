// Serves `dist/` on loopback, or on the address in AUTOMATION_GRID_HOST.
import { serveFolder } from "./files.ts";

// Not HOST, which some shells set to the machine's public name.
const hostname = Deno.env.get("AUTOMATION_GRID_HOST") || "127.0.0.1";
const port = Deno.env.get("PORT") || "8000";

function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}

if (!/^\d+$/.test(port) || +port > 65535) fail(`PORT must be from 0 to 65535, not "${port}".`);
try {
  Deno.serve({
    hostname,
    port: +port,
    onListen: ({ port }) => console.log(`Automation Grid is at http://${hostname}:${port}/`),
  }, serveFolder("dist"));
} catch (error) {
  fail(
    error instanceof Deno.errors.AddrInUse
      ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
      : `Cannot listen on ${hostname}:${port}: ${(error as Error).message}`,
  );
}
