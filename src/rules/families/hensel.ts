import { type Block, BLOCKS, cellsIn, MOORE, movedBlocks, SELF } from "../block.ts";
import { countsIn, defineRule } from "../rule.ts";
import { halvesOf, type RuleFamily } from "./family.ts";

const LETTERS = "ceaiknjqrytwz";

/**
 * One block for each letter, for one to four neighbours. A letter also names every turn and mirror
 * image of its block and, for five to seven neighbours, their opposites.
 */
const EXAMPLES: Block[][] = [
  [1, 2],
  [5, 10, 3, 40, 33, 68],
  [69, 42, 11, 7, 98, 13, 14, 70, 41, 97],
  [325, 170, 15, 45, 99, 71, 106, 102, 43, 101, 105, 78, 108],
];

/** A count, with the letters to keep or, after a minus, to leave out. */
const TERM = /(\d)(-?)([a-z]*)/g;

/** Isotropic non-totalistic rules in Alan Hensel's notation, such as `B2-a/S12`. */
export const hensel: RuleFamily = (name, fault) => {
  const halves = halvesOf(name);
  if (!halves?.every((half) => /^(\d-?[aceijknqrtwyz]*)*$/.test(half))) return;
  const arrangements = nameArrangements();
  const names = [...new Set(arrangements)];
  const lettersFor = (count: number) =>
    names.filter((each) => +each[0] === count).map((each) => each.slice(1))
      .sort();

  const [birth, survival] = halves.map((half) => {
    const chosen = new Set<string>();
    for (const [, count, minus, letters] of half.matchAll(TERM)) {
      const all = lettersFor(+count);
      if (!all.length) throw fault(`has the digit ${count}, but a cell has 8 neighbours`);
      const wrong = [...letters].find((letter) => !all.includes(letter));
      if (wrong) {
        throw fault(`has ${count}${wrong}, which is no arrangement of ${count} neighbours`);
      }
      for (const letter of all) {
        if (!letters || letters.includes(letter) === !minus) chosen.add(count + letter);
      }
    }
    return chosen;
  });

  const spell = (chosen: Set<string>) =>
    countsIn(-1).map((count) => {
      const all = lettersFor(count);
      const kept = all.filter((letter) => chosen.has(count + letter));
      const dropped = all.filter((letter) => !kept.includes(letter));
      if (!kept.length) return "";
      if (!dropped.length) return count;
      return count + (kept.length > dropped.length + 1 ? ["-", ...dropped] : kept).join("");
    }).join("");

  const lives = (block: Block) => (block & SELF ? survival : birth).has(arrangements[block]);
  return { ...defineRule(`B${spell(birth)}/S${spell(survival)}`, MOORE, lives), arrangements };
};

function nameArrangements(): string[] {
  const turned = movedBlocks(([x, y]) => [-y, x]);
  const mirrored = movedBlocks(([x, y]) => [-x, y]);
  const letters = new Map<Block, string>();
  for (const examples of EXAMPLES) {
    examples.forEach((block, index) => {
      for (let turns = 0; turns < 4; turns++, block = turned[block]) {
        letters.set(block, LETTERS[index]).set(mirrored[block], LETTERS[index]);
      }
    });
  }
  return Array.from({ length: BLOCKS }, (_, block) => {
    const count = cellsIn(block & MOORE);
    return count + (letters.get((count > 4 ? ~block : block) & MOORE) ?? "");
  });
}
