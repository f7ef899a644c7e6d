// Prints the milliseconds that a new process takes to simulate its first soup.
import { simulate } from "../mod.ts";
import { soup } from "./inputs.ts";

const level = soup(+Deno.args[0], +Deno.args[1]), start = performance.now();
simulate(level);
console.log(`${performance.now() - start}`);
