// The open plane: far jumps beside bgolly, and what a frame costs.
import { formatPattern, simulate } from "../mod.ts";
import { randomFrom } from "../src/base/random.ts";
import { gollyPatterns, openEndless } from "./golly-patterns.ts";
import { soupCells } from "./inputs.ts";
import { duration, outputOf, printTable, ratio } from "./measure.ts";
import { hasGolly } from "./peers.ts";

/** A file's name, and the power of two to jump to. */
type Jump = readonly [name: string, power: number];

const TUNED_ON: Jump[] = [
  ["Turing-Machine-3-state.rle", 17],
  ["metapixel-galaxy.mc.gz", 17],
  ["twinprimes.rle", 17],
  ["metacatacryst.mc", 24],
  ["unlimited-novelty.mc", 17],
  ["golly-ticker.rle", 17],
  ["hashlife-oddity1.mc", 17],
  ["jagged2.mc", 19],
  ["totalperiodic.mc", 19],
];

/** Each goes to the first odd power from 17 that takes bgolly over about 0.15 s. */
const NOT_TUNED_ON: Jump[] = [
  ["broken-lines.mc", 19],
  ["catacryst.mc", 17],
  ["demonoid-c512-hashlife-friendly.mc.gz", 17],
  ["fermat-primes.rle", 17],
  ["gotts-dots.mc", 19],
  ["hashlife-oddity2.mc", 17],
  ["hexadecimal.mc.gz", 17],
  ["jagged.mc", 21],
  ["linear-propagator-p237228340.mc.gz", 21],
  ["loafer-gun-p8388608-linear.mc.gz", 17],
  ["logarithmic-width.mc", 23],
  ["metapixel-p216-gun.mc.gz", 17],
  ["metapixel-parity64.mc.gz", 17],
  ["mosquito5.mc", 17],
  ["nick-gotts-1.mc", 17],
  ["nick-gotts-2.mc", 19],
  ["puzzle.mc", 17],
  ["ruler.mc", 33],
  ["traffic-lights-extruder.rle", 17],
  ["wedge-grow.mc", 19],
];

const METHUSELAHS: Jump[] = [
  ["acorn.lif", 13],
  ["lidka-predecessor.rle", 15],
  ["rabbits.lif", 15],
  ["iwona.rle", 15],
  ["ark1.rle", 15],
];

/** The rest of Golly's folder of them. */
const OTHER_METHUSELAHS: Jump[] = [
  ["ark2.rle", 15],
  ["blom.rle", 15],
  ["justyna.rle", 15],
  ["natural-LWSS.rle", 15],
  ["rabbits-relation-17423.rle", 15],
  ["rabbits-relation-17465.rle", 15],
  ["temp-pulsars-big-s.rle", 15],
];

/** A side, and the power of two. */
const SOUPS = [[256, 12], [512, 12], [1024, 12], [512, 16]];
const OTHER_SOUPS = [[100, 14], [400, 14], [1500, 13]];

/** A jump that takes the two sides fewer milliseconds than this is run three times, and else once. */
const QUICK = 500;

interface Timing {
  time: number;
  population: number;
}

function patternsOrNote(): Map<string, string> | undefined {
  const patterns = hasGolly() ? gollyPatterns() : undefined;
  if (!patterns) {
    console.log("\nThis needs bgolly and its patterns: set GOLLY_PATTERNS to their folder.");
  }
  return patterns;
}

/** By bgolly's own clock, from the pattern being loaded to its population at the generation. */
function gollyJump(algorithm: string, path: string, generation: number): Timing {
  const steps = ["-m", `${generation}`, "-i", `${generation}`];
  const output = outputOf("bgolly", ["-b", "-a", algorithm, "-M", "2000", ...steps, path]);
  const [first, last] = output.matchAll(/^(\S+) pop (\S+)/gm);
  return { time: 1000 * (+last[1] - +first[1]), population: +last[2].replaceAll(",", "") };
}

function firstJump(path: string, generation: number): Timing {
  const args = ["run", "-R", "-E", import.meta.resolve("./first-jump.ts"), path, `${generation}`];
  return JSON.parse(outputOf(Deno.execPath(), args));
}

function medianTime(runs: Timing[]): number {
  return runs.map(({ time }) => time).sort((a, b) => a - b)[runs.length >> 1];
}

/** Each side's median, of runs that take turns. bgolly's is that of its quicker algorithm. */
function raceJumps(title: string, jumps: Jump[], paths: Map<string, string>, algorithms: string[]) {
  const gains: number[] = [];
  const rows = jumps.map(([name, power]) => {
    const path = paths.get(name)!;
    const [quicker] = algorithms
      .map((algorithm) => ({ algorithm, ...gollyJump(algorithm, path, 2 ** power) }))
      .sort((a, b) => a.time - b.time);
    const gollyRuns: Timing[] = [quicker];
    const ourRuns = [firstJump(path, 2 ** power)];
    const { time, population } = ourRuns[0];
    if (population !== quicker.population) {
      throw new Error(`${name} has ${population} cells, but ${quicker.population} in bgolly`);
    }
    while (quicker.time + time < QUICK && ourRuns.length < 3) {
      gollyRuns.push(gollyJump(quicker.algorithm, path, 2 ** power));
      ourRuns.push(firstJump(path, 2 ** power));
    }
    const golly = medianTime(gollyRuns);
    const ours = medianTime(ourRuns);
    gains.push(Math.log(golly / ours));
    return {
      "pattern": name,
      "generation": `2^${power}`,
      "population": population,
      "first call": duration(ours),
      "bgolly": duration(golly),
      "faster": ratio(golly, ours),
    };
  });
  const mean = Math.exp(gains.reduce((sum, gain) => sum + gain) / gains.length);
  printTable(`${title}: geometric mean ${ratio(mean, 1)}`, rows);
}

export function benchLargePatterns(): void {
  const paths = patternsOrNote();
  if (!paths) return;
  raceJumps("Large patterns that the engine was tuned on", TUNED_ON, paths, ["HashLife"]);
  raceJumps("Other large patterns", NOT_TUNED_ON, paths, ["HashLife"]);
}

export function benchChaos(): void {
  const paths = patternsOrNote();
  if (!paths) return;
  const folder = Deno.makeTempDirSync();
  try {
    const soupOf = ([side, power]: number[]): Jump => {
      const name = `${side}² soup`;
      paths.set(name, `${folder}/${side}.rle`);
      Deno.writeTextFileSync(paths.get(name)!, formatPattern({ cells: soupCells(side) }, "rle"));
      return [name, power];
    };
    const algorithms = ["QuickLife", "HashLife"];
    raceJumps("Methuselahs and soups", [...METHUSELAHS, ...SOUPS.map(soupOf)], paths, algorithms);
    raceJumps("Others", [...OTHER_METHUSELAHS, ...OTHER_SOUPS.map(soupOf)], paths, algorithms);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** Reads as a board does: the cells in a view of 1024 squares a side, the population and the box. */
export async function benchScrubbing(): Promise<void> {
  const paths = patternsOrNote();
  if (!paths) return;
  const random = randomFrom("scrubbing");
  const rows = [];
  for (const name of ["Turing-Machine-3-state.rle", "metapixel-galaxy.mc.gz", "breeder.lif"]) {
    const timeline = simulate(await openEndless(paths.get(name)!));
    let generation = 0;
    const frames = (next: () => number) => {
      const times = Array.from({ length: 200 }, () => {
        const start = performance.now();
        generation = next();
        const { x, y, width, height } = timeline.boundsAt(generation)!;
        const shift = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / 1000)));
        const corner = { x: x >> shift << shift, y: y >> shift << shift };
        timeline.shadesAt(generation, { ...corner, columns: 1024, rows: 1024, shift });
        timeline.populationAt(generation);
        return performance.now() - start;
      }).sort((a, b) => a - b);
      return `${duration(times[100])} (${duration(times[198])})`;
    };
    timeline.populationAt(2 ** 17);
    rows.push({
      "pattern": name,
      "a scrub back": frames(() => random(2 ** 17)),
      "a step back": frames(() => Math.max(0, generation - 1)),
      "a step on": frames(() => generation + 1),
      "playing at 2 million a second": frames(() => generation + 30_000 + random(6000)),
    });
  }
  printTable("A frame after a jump to 2^17: the median, and the second worst of 200", rows);
}
