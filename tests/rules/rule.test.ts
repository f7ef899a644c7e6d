import { assertEquals } from "@std/assert";
import { parseRule } from "../../src/rules/parse-rule.ts";
import { formatBoundedRule } from "../../src/rules/parse-rule.ts";
import { assertRefused } from "../support/refusal.ts";

const LIFE_MAP =
  "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

Deno.test("every spelling of a rule is the same rule", () => {
  const { birth, survival } = parseRule("B3/S23");
  assertEquals([birth, survival], [0b1000, 0b1100]);
  for (
    const [usual, ...spellings] of [
      ["B3/S23", "b3s23", "S23/B3", "23/3", " B3 / S32 ", "B3_S23", "LIFE", "Conway’s Life"],
      ["B2/S", "/2", "b2s", "seeds"],
      ["B36/S23", "HighLife", "high life"],
      ["B3678/S34678", "Day & Night", "day-and-night", "DayNight"],
      ["B3/S12345", "Maze"],
      ["B1357/S1357", "Replicator"],
      ["B3/S012345678", "Life without death"],
      ["B0/S", "/0"],
      ["B234/S", "B234"],
      ["B3/S23", "B3/23", "3/S23", "23/B3", "S23/3", "B3/S23:T0,0", "Life:P0"],
      ["B3/S23", "LifeHistory", "Life History", "LifeSuper", "B3/S23History", LIFE_MAP],
      ["B36/S23:T8,8", "B36/S23History:T8", "HighLifeSuper:T8,8"],
      ["B2-a/S12", "B2cekin/S12", "b2-as12", "12/2-a"],
      ["B2cin/S", "B2nic/S"],
      ["B4aceikny/S", "B4-qjrtwz/S"],
      ["B23/S", "B2aceikn3/S", "B2-3/S"],
      ["B3/S", "B2-aceikn3/S"],
      ["B2/S34H", "b2s34h", "34/2H"],
      ["B2/SH", "B2H"],
      ["B1/S1V", "1/1v"],
      ["MAPAB+/cg", "MAPAB+/cg=="],
      ["W30", "w30"],
      ["B3/S23:P20,10", "Life:p20,10", "23/3 : P20, 10"],
      ["B3/S23:T8,8", "B3/S23:T8"],
    ]
  ) {
    for (const text of [usual, ...spellings]) {
      assertEquals(formatBoundedRule(parseRule(text)), usual, text);
    }
  }
});

Deno.test("other kinds of rule are refused by name", () => {
  for (
    const [name, ...texts] of [
      ["digit 9", "B39/S23", "29/3"],
      ["1a, which is no arrangement", "B1a/S"],
      ["digit 7, but a cell has 6", "B27/S34H"],
      ["digit 5, but a cell has 4", "B1/S5V"],
      ["not 86, 22 or 6", "MAPARYX"],
      ["even number", "W31", "W256"],
      ["Generations", "345/2/4", "/2/3", "B2/S/C3", "g4b2s345"],
      ["non-totalistic hexagonal", "B2o/S2m34H"],
      ["Larger than Life", "R5,C0,M1,S34..58,B34..45,NM"],
      ["Klein bottle", "B3/S23:K10*,10"],
      ["cross-surface", "B3/S23:C10,10"],
      ["sphere", "B3/S23:S10"],
      ["only one shift", "B3/S23:T10+1,10-2", "B3/S23:P10+1,10", "B3/S23:T0,10+1"],
      ["%2B", "B3/S23:T30 7,20", "B3/S23:T20 10"],
      ["unknown topology", "B3/S23:", "B3/S23:X:T10", "B3/S23:T10+"],
      ["rule tables", "WireWorld", "toString", ""],
      ['"HighLife"', "higlife"],
      ["4,096", "B3/S23:T5000,10"],
    ]
  ) for (const text of texts) assertRefused(() => parseRule(text), "rule", name);
});
