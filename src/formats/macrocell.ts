// Macrocell: Golly's list of the different squares of a pattern, each made of four earlier ones.
import type { Job } from "../base/job.ts";
import { faultAt, MAX_TEXT } from "../base/text.ts";
import { Quadtree } from "../cells/quadtree.ts";
import { listingSquares } from "../cells/square-list.ts";
import { formatBoundedRule } from "../rules/parse-rule.ts";
import { type Drawing, tooLargeToWrite, type WrittenFormat } from "./format.ts";
import { MacrocellSquares } from "./macrocell-squares.ts";
import { hashNotes, ruleIn } from "./notes.ts";
import { colourOf, lastStateOf, refusalOf, WALL } from "./states.ts";

export const macrocell: WrittenFormat = {
  extension: ".mc",
  header: /\[M2\]/iy,
  read,

  *write({ cells, frame, rule, name, comments }) {
    const tree = cells instanceof Quadtree ? cells : Quadtree.ofBoard(cells);
    const placed = rule?.bounds
      ? yield* tree.moving(-frame.x - (frame.width >> 1), -frame.y - (frame.height >> 1) - 1)
      : tree;
    return [
      "[M2]",
      ...rule ? [`#R ${formatBoundedRule(rule)}`] : [],
      ...hashNotes(name, comments),
      ...yield* squareLines(placed),
    ];
  },
};

function* read(text: string, start: number): Job<Drawing> {
  const squares = new MacrocellSquares(text);
  const { comments } = squares;
  const colours = new Set<string | undefined>();
  let lastState = 0;
  const cells = yield* squares.read(start, (state, at) => {
    const rule = () => ruleIn(comments.join("\n"));
    lastState ||= lastStateOf(rule());
    if (state > lastState || state === WALL) {
      throw faultAt(text, at, refusalOf(state, rule()) ?? `the rule has no state ${state}`);
    }
    colours.add(colourOf(state));
    return state % 2 === 1;
  });
  const marks = new Map<string, Quadtree>();
  for (const colour of colours) {
    if (!colour) continue;
    const isMarked = (state: number) => colourOf(state) === colour;
    marks.set(colour, yield* new MacrocellSquares(text).read(start, isMarked));
  }
  // Golly puts the middle of the last square one row down.
  return { cells, marks, comments, origin: [0, 1] };
}

/** The lines that list a tree's squares. An empty tree is one empty square. */
export function* squareLines(tree: Quadtree): Job<string[]> {
  const spellings = Array.from({ length: 256 }, (_, bits) => {
    const digits = bits ? [...bits.toString(2)].reverse() : [];
    return `${digits.map((digit) => digit === "1" ? "*" : ".").join("")}$`;
  });
  const lines: string[] = [];
  let letters = 0;
  const add = (line: string) => {
    letters += line.length + 1;
    if (letters > MAX_TEXT) throw tooLargeToWrite();
    return lines.push(line);
  };
  yield* listingSquares(tree, {
    rows(square) {
      let line = "";
      for (let y = square.length - 1; y >= 0; y--) {
        if (line || square[y]) line = spellings[square[y]] + line;
      }
      return add(line);
    },
    square: (...numbers) => add(numbers.join(" ")),
  });
  return lines.length ? lines : ["$"];
}
