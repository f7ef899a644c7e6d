import { assert, assertEquals, assertThrows } from "@std/assert";
import { LevelError } from "automation-grid";
import * as fc from "fast-check";
import { courseOfLevels, parseCourse, readCourse } from "../../src/course/course.ts";
import { readEntry } from "../../src/course/entry.ts";
import { translator } from "../../src/course/translations.ts";

const BASE = "https://school.example/life/course.json";
const entriesOf = ({ chapters }) => chapters.flatMap(({ entries }) => entries);

Deno.test("a course has chapters, and those with no levels are left out", () => {
  const chapters = [{ title: " One ", levels: ["a.json"] }, { title: "Soon", levels: [] }];
  assertEquals(readCourse({ version: 1, title: "Life", ending: "Bye", chapters }), {
    title: "Life",
    ending: "Bye",
    lang: undefined,
    translations: undefined,
    chapters: [{ title: "One", entries: ["a.json"] }],
  });
});

Deno.test("a course may be a bare list, and may be saved with a BOM and CRLF", () => {
  for (const text of ['["a", "b"]', '\ufeff{\r\n"levels": ["a", "b"]\r\n}\r\n']) {
    assertEquals(entriesOf(parseCourse(text)), ["a", "b"]);
  }
});

Deno.test("a bad course says what is wrong", () => {
  const faults = {
    "<!doctype html>": "this is HTML",
    '{"levels": ["a",]}': "remove the trailing comma",
    "{“levels”: []}": "not curly",
    '{"levels": ["a"],\n"levels": ["b"]}': 'line 2, column 1: the key "levels" is given twice',
    " ": "the file is empty",
    '{"levels": [], "lang": "plain English"}': "lang must be a language tag",
    '{"levels": [], "translations": {"de": "Hallo"}}': "a translation must be an object",
    "7": "a course must be an object",
    '{"version": 2, "worlds": []}': "version must be 1",
    '{"targets": "1,1"}': 'either "chapters" or "levels"',
    '{"levels": [], "chapters": []}': 'either "chapters" or "levels"',
    '{"levels": [], "titel": ""}': 'The nearest is "title"',
    '{"levels": "a.json"}': "levels must be a list",
    '{"chapters": ["a.json"]}': "a chapter must be an object",
    '{"chapters": [{"level": []}]}': 'The nearest is "levels"',
    '{"levels": [], "title": {}}': "title must be text",
    [JSON.stringify(Array(1001).fill("a"))]: "1,001 levels are over the limit of 1,000",
  };
  for (const [text, message] of Object.entries(faults)) {
    assertThrows(() => parseCourse(text), LevelError, message);
  }
});

Deno.test("text is translated by language, and stays where there is no translation", () => {
  const written = { DE: { "Birth": "Geburt" }, pt_br: { "Birth": "Nascimento" } };
  const { translations } = readCourse({ levels: ["a"], translations: written });
  const birth = (lang) => translator(translations, lang)("Birth");
  assertEquals(["de", "de-AT", "pt-BR", "fr"].map(birth), [
    "Geburt",
    "Geburt",
    "Nascimento",
    "Birth",
  ]);
  assertEquals(["pt_BR", "pt-br", "DE_at"].map(birth), ["Nascimento", "Nascimento", "Geburt"]);
  assertEquals(translator(translations, "de")("constructor"), "constructor");
});

Deno.test("levels in an attribute may be separated in any usual way", () => {
  const texts = ["a.json b.rle", "a.json,b.rle", " a.json ,\r\n b.rle; ", '["a.json", "b.rle"]'];
  for (const text of texts) assertEquals(entriesOf(courseOfLevels(text)), ["a.json", "b.rle"]);
  const link = "embed.html#targets=1,1+2,2&label=Mr.Life,again";
  assertEquals(entriesOf(courseOfLevels(`a.json,${link} b`)), ["a.json", link, "b"]);
});

Deno.test("an entry is a URL, keys, both, or a link that holds a level", () => {
  const src = "https://school.example/life/a.json";
  assertEquals(readEntry("a.json", BASE), { src, keys: {}, lesson: undefined });
  assertEquals(readEntry({ src: "a.json", label: "A", hint: "", lesson: "Hi" }, BASE), {
    src,
    keys: { label: "A" },
    lesson: "Hi",
  });
  assertEquals(readEntry({ version: 1, targets: "1,1" }, BASE).keys, { targets: "1,1" });
  assertEquals(readEntry("/embed.html#version=1&targets=1,1+2,2&autoplay", BASE), {
    src: undefined,
    keys: { targets: "1,1 2,2" },
    lesson: undefined,
  });
});

Deno.test("a bad entry says what is wrong", () => {
  for (
    const [entry, message] of [
      [null, "a level must be an object"],
      [{ lesson: "Only words" }, "needs a src"],
      [{ src: "a.json", leson: "" }, 'The nearest is "lesson"'],
      [{ version: 2, targets: "1,1" }, "version must be 1"],
      ["embed.html#version=2&targets=1,1", "version must be 1"],
      ["https://", "is not a URL"],
    ]
  ) assertThrows(() => readEntry(entry, BASE), LevelError, message);
});

Deno.test("any JSON gives a course or a LevelError, and so does each entry", async () => {
  const key = fc.constantFrom("version", "title", "chapters", "levels", "src", "lesson", "seed");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.constant({ toString: 1 }),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 2 }),
    ),
  }));
  const refusesCleanly = (read) => {
    try {
      read();
    } catch (error) {
      assert(error instanceof LevelError, error.stack);
    }
  };
  const property = fc.property(value, (json) => {
    refusesCleanly(() => parseCourse(JSON.stringify(json)));
    refusesCleanly(() => readEntry(json, BASE));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

Deno.test("the element's module can be imported on a server", async () => {
  const { AutomationGridCampaign } = await import("../../components/campaign.ts");
  assertEquals(AutomationGridCampaign.words.nextLevel, "Next level");
});
