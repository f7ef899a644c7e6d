// Runs the command line as a user does: in a process of its own, with the task's permissions.
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../cli/main.ts", import.meta.url));
const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-sys", "--allow-env"];

/** Won by one cell that finishes a glider, such as 3,3. */
export const PUZZLE = { fixed: "2,1 3,2 1,3 2,3", zone: "1,1:3,3", budget: 1, targets: "8,8" };

/** Arguments are a list, or a string with no quoting in it. */
export function start(args, cwd) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", ...PERMISSIONS, MAIN, ...args.split?.(" ") ?? args],
    cwd,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

export async function finish(child) {
  const { code, stdout, stderr } = await child.output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out, err };
}

/** `input` is text, or an object to send as a level file. */
export async function cli(args, input = "", cwd = undefined) {
  const child = start(args, cwd), text = typeof input === "string" ? input : JSON.stringify(input);
  // The command may rightly finish without reading all of its input.
  const fed = new Blob([text]).stream().pipeTo(child.stdin).catch(() => {});
  const result = await finish(child);
  await fed;
  return result;
}

export async function inFolder(files, use) {
  const folder = await Deno.makeTempDir();
  try {
    for (const [name, content] of Object.entries(files)) {
      const text = typeof content === "string" ? content : JSON.stringify(content);
      await Deno.writeTextFile(`${folder}/${name}`, text);
    }
    await use(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
