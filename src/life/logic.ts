// The one definition of a step, for 32 cells at once: each bit of a word is a cell of its own.
// Add each row of three cells with `ones` and `twos`, then give three such sums to `nextWord`.
import { CONWAY, type Rule } from "./rule.ts";

/** The low bit of `a + b + c`. */
export const ones = (a: number, b: number, c: number): number => a ^ b ^ c;

/** The high bit of `a + b + c`. */
export const twos = (a: number, b: number, c: number): number => a & b | (a ^ b) & c;

/** A rule in the form that `nextWord` takes. Make it once, outside any loop. */
export type Circuit = Rule | undefined;

export function circuitOf(rule: Rule): Circuit {
  return rule.birth === CONWAY.birth && rule.survival === CONWAY.survival ? undefined : rule;
}

/** What becomes of `self`, given the sums of the rows above, through (with `self`) and below it. */
export function nextWord(
  circuit: Circuit,
  self: number,
  upOnes: number,
  upTwos: number,
  midOnes: number,
  midTwos: number,
  downOnes: number,
  downTwos: number,
): number {
  const odd = ones(upOnes, midOnes, downOnes), carry = twos(upOnes, midOnes, downOnes);
  const pair = ones(upTwos, midTwos, downTwos), quad = twos(upTwos, midTwos, downTwos);
  const two = pair ^ carry, four = quad ^ pair & carry;
  if (!circuit) return (odd & two & ~four) | (self & four & ~(odd | two));
  const eight = quad & pair & carry;
  let next = 0;
  for (let n = 0; n < 10; n++) {
    const who = -(circuit.birth >> n & 1) & ~self | -(circuit.survival << 1 >> n & 1) & self;
    next |= who & (n & 1 ? odd : ~odd) & (n & 2 ? two : ~two) & (n & 4 ? four : ~four) &
      (n & 8 ? eight : ~eight);
  }
  return next;
}
