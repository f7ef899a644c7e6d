// Timing and tables, for every section of the benchmark.

/**
 * The best time of each job in milliseconds. The jobs take turns for about `budget` milliseconds,
 * so that a noisy machine is as noisy for all of them. Quick jobs are timed in batches.
 */
export function race(jobs: (() => unknown)[], budget = 600): number[] {
  const best = jobs.map(() => Infinity), batches = jobs.map(() => 1);
  const end = performance.now() + budget;
  for (let round = 0; round < 3 || performance.now() < end; round++) {
    jobs.forEach((job, n) => {
      const start = performance.now();
      for (let i = 0; i < batches[n]; i++) kept.value = job();
      const taken = performance.now() - start;
      best[n] = Math.min(best[n], taken / batches[n]);
      if (taken < 1) batches[n] *= 2;
    });
  }
  return best;
}

/** Holds each result, so that the work cannot be optimised away. */
const kept: { value?: unknown } = {};

/** The best time of one job in milliseconds. */
export function time(job: () => unknown, budget = 300): number {
  return race([job], budget)[0];
}

/** The best time of `runs` runs of an asynchronous job, in milliseconds. */
export async function timeAsync(job: () => Promise<unknown>, runs = 5): Promise<number> {
  let best = Infinity;
  while (runs--) {
    const start = performance.now();
    await job();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/** Runs a program to its end and gives what it printed. A failure must not pass for a time. */
export function outputOf(program: string, args: string[]): string {
  const { success, stdout, stderr } = new Deno.Command(program, { args }).outputSync();
  const text = new TextDecoder().decode(success ? stdout : stderr);
  if (!success) throw new Error(`${program} ${args.join(" ")} failed: ${text}`);
  return text;
}

/** Milliseconds to three figures, in the unit that suits them. A dash for `NaN`. */
export function duration(ms: number): string {
  if (Number.isNaN(ms)) return "-";
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** How many times `b` goes into `a`. */
export function ratio(a: number, b: number): string {
  return Number.isNaN(a / b) ? "-" : `${Number((a / b).toPrecision(3))}×`;
}

/** Prints a Markdown table. The keys of the first row are its headings. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const headings = Object.keys(rows[0]);
  const lines = [headings, ...rows.map((row) => headings.map((key) => `${row[key] ?? ""}`))];
  const widths = headings.map((_, n) => Math.max(3, ...lines.map((line) => line[n].length)));
  lines.splice(1, 0, widths.map((width) => "-".repeat(width)));
  console.log(`\n## ${title}\n`);
  for (const line of lines) {
    console.log(`| ${line.map((cell, n) => cell.padEnd(widths[n])).join(" | ")} |`);
  }
}
