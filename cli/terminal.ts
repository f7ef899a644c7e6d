import process from "node:process";

/** Text from a file or an argument, with nothing left in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

let shown = "";

/** Rewrites one line of progress, on a terminal only. Blank text takes the line away. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || text === shown) return;
  shown = text;
  stderr.write(`\r${printable(text).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
}
