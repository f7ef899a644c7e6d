// The one definition of a step. Each bit of a word is a cell of its own, so sums are made of logic
// gates, and `x1`, `x2`, `x4` are the binary digits of a sum `x`. The circuits are inlined only
// while they are small and in this module, and a step is several times slower if they are not.
import type { Rule } from "./rule.ts";

/** The digits of `a + b + c`. */
const ones = (a: number, b: number, c: number) => a ^ b ^ c;
const twos = (a: number, b: number, c: number) => a & b | (a ^ b) & c;

/**
 * What becomes of `self`. Its block of nine cells is given as `p`, the sum of a pair of rows that
 * includes its own, and `r`, the sum of the remaining row.
 */
type Circuit = (self: number, p1: number, p2: number, p4: number, r1: number, r2: number) => number;

// The best-known rules have the shortest circuits that a search found.
const conway: Circuit = (self, p1, p2, p4, r1, r2) =>
  (p1 ^ r1 | self) & ((p1 | r1) & r2 ^ (p2 ^ p4)) & ((p1 | r1 | r2) ^ p4);

const highLife: Circuit = (self, p1, p2, p4, r1, r2) => {
  const t = (self ^ p1) & (self ^ r1);
  return (p2 ^ t ^ r2) & ((p2 ^ p1) & t ^ p4 ^ (p1 | r1));
};

const dayAndNight: Circuit = (self, p1, p2, p4, r1, r2) => {
  const t = p1 & r1 ^ self, u = p2 ^ r2;
  return (p4 | p2 | u) & ((p4 ^ t | (p1 | r1) ^ t) & u ^ t);
};

/**
 * The rule in use as a polynomial over `self` and the digits of `n`, the sum of the block. A term
 * is 0 or -1, and the bits of its index say what it multiplies: `self`, `n1`, `n2`, `n4` and `n8`.
 */
const terms = /* @__PURE__ */ new Int32Array(20);

const anyRule: Circuit = (self, p1, p2, p4, r1, r2) => {
  const n1 = p1 ^ r1, n2 = ones(p2, r2, p1 & r1), carry = twos(p2, r2, p1 & r1), t = terms;
  return self & t[1] ^ t[0] ^ (self & t[3] ^ t[2]) & n1 ^
    (self & t[5] ^ t[4] ^ (self & t[7] ^ t[6]) & n1) & n2 ^
    (self & t[9] ^ t[8] ^ (self & t[11] ^ t[10]) & n1 ^
        (self & t[13] ^ t[12] ^ (self & t[15] ^ t[14]) & n1) & n2) & (p4 ^ carry) ^
    (self & t[17] ^ t[16] ^ (t[19] ^ t[18]) & n1) & p4 & carry;
};

/** Rules as `birth << 9 | survival`. */
const CONWAY = 0b000001000_000001100;
const HIGH_LIFE = 0b001001000_000001100;
const DAY_AND_NIGHT = 0b111001000_111011000;

let ruleInUse = 0;

/** Sets the rule for the sweeps that follow. */
export function useRule({ birth, survival }: Rule): void {
  if (ruleInUse === (birth << 9 | survival)) return;
  ruleInUse = birth << 9 | survival;
  // The truth table, then its Möbius transform.
  for (let i = 0; i < 20; i++) terms[i] = -((i & 1 ? survival << 1 : birth) >> (i >> 1) & 1);
  for (let bit = 1; bit < 20; bit *= 2) {
    for (let i = 0; i < 20; i++) if (i & bit) terms[i] ^= terms[i ^ bit];
  }
}

/**
 * Steps a strip one word wide, two rows at a time, from word `start` of the board down to `end`.
 * In `from` the board begins one row in, and in `to` at `toAt`. The words beside the strip are
 * `west` and `east` away. Their factors shift the neighbouring cell into place, or are 0 at a dead
 * edge: that to the west to the top bit, and that to the east to the strip's last column.
 */
export function sweep(
  from: Int32Array,
  start: number,
  end: number,
  stride: number,
  west: number,
  westFactor: number,
  east: number,
  eastFactor: number,
  to: Int32Array,
  toAt: number,
  mask: number,
): void {
  // Saying that these are integers keeps the tests for it out of the loop.
  start |= 0, stride |= 0, west |= 0, westFactor |= 0, east |= 0, eastFactor |= 0, toAt |= 0;
  mask |= 0;
  const rule = ruleInUse | 0, toEnd = toAt + end | 0;
  let up1 = 0, up2 = 0, mid1 = 0, mid2 = 0, mid = 0;
  // Four rows are in hand: `up` and `mid` from the round before, then `a` and `b`. The first round
  // only gathers sums, and the second writes over what it stored.
  for (let i = start, at = toAt + start | 0; at < toEnd;) {
    const a = from[i];
    const aWest = Math.imul(from[i + west | 0], westFactor) >>> 31 | a << 1;
    const aEast = Math.imul(from[i + east | 0], eastFactor) | a >>> 1;
    const a1 = ones(aWest, aEast, a), a2 = twos(aWest, aEast, a);

    const j = i + stride | 0, b = from[j];
    const bWest = Math.imul(from[j + west | 0], westFactor) >>> 31 | b << 1;
    const bEast = Math.imul(from[j + east | 0], eastFactor) | b >>> 1;
    const b1 = ones(bWest, bEast, b), b2 = twos(bWest, bEast, b);

    const p1 = mid1 ^ a1, p2 = ones(mid2, a2, mid1 & a1), p4 = twos(mid2, a2, mid1 & a1);
    let upper, lower;
    if (rule === CONWAY) {
      upper = conway(mid, p1, p2, p4, up1, up2);
      lower = conway(a, p1, p2, p4, b1, b2);
    } else if (rule === HIGH_LIFE) {
      upper = highLife(mid, p1, p2, p4, up1, up2);
      lower = highLife(a, p1, p2, p4, b1, b2);
    } else if (rule === DAY_AND_NIGHT) {
      upper = dayAndNight(mid, p1, p2, p4, up1, up2);
      lower = dayAndNight(a, p1, p2, p4, b1, b2);
    } else {
      upper = anyRule(mid, p1, p2, p4, up1, up2);
      lower = anyRule(a, p1, p2, p4, b1, b2);
    }
    to[at] = upper & mask;
    if ((at = at + stride | 0) < toEnd) to[at] = lower & mask;
    at = i + toAt | 0, i = j + stride | 0;
    up1 = a1, up2 = a2, mid1 = b1, mid2 = b2, mid = b;
  }
}
