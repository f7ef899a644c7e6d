// The course format: which levels there are, in what order, and what is said about them.
import { LevelError } from "../base/error.ts";
import { readJson } from "../base/json.ts";
import { checkLimit, unfenced } from "../base/text.ts";
import { checkVersion } from "../level/keys.ts";
import { checkKnown, textOf } from "../level/keys/values.ts";
import { listOf, objectOf } from "./fields.ts";
import { readLanguage, readTranslations, type Translations } from "./translations.ts";

export interface Course {
  readonly title?: string;
  /** What the player is told once every level is solved. */
  readonly ending?: string;
  /** The language that its text is written in. */
  readonly lang?: string;
  readonly translations?: Translations;
  readonly chapters: readonly Chapter[];
}

export interface Chapter {
  readonly title?: string;
  /** As written. Each is checked by itself, so that a bad one spoils no other. */
  readonly entries: readonly unknown[];
}

export const COURSE_VERSION = 1;
const MOST_LEVELS = 1000;
const KEYS = ["version", "title", "ending", "lang", "translations", "chapters", "levels"];

/** Reads a course file. Throws a `LevelError`. */
export function parseCourse(text: string): Course {
  const [first] = unfenced(text);
  if (!first) throw new LevelError("src", "the file is empty");
  if (first === "<") throw new LevelError("src", "this is HTML, not a course file");
  return readCourse(readJson(text));
}

/** Reads URLs in a text, or a list or a whole course, as it is or as JSON. Throws a `LevelError`. */
export function courseOfLevels(levels: unknown): Course {
  if (typeof levels !== "string") return readCourse(levels);
  if (/^[[{]/.test(unfenced(levels))) return parseCourse(levels);
  // A comma inside a link's fragment belongs to a cell, so only one after a file's name separates.
  const urls = levels.replace(/(#\S*)|(\.[a-z]+)[,;]/gi, "$1$2 ").split(/\s+/);
  return readCourse(urls.map((url) => url.replace(/[,;]$/, "")).filter(Boolean));
}

/** Checks a course, or a bare list of levels. Throws a `LevelError`. */
export function readCourse(written: unknown): Course {
  const course = objectOf("course", Array.isArray(written) ? { levels: written } : written);
  checkVersion(course, COURSE_VERSION);
  if (!course.chapters === !course.levels) {
    throw new LevelError("chapters", 'a course needs either "chapters" or "levels"');
  }
  checkKnown(course, KEYS);

  const chapters = listOf("chapters", course.chapters ?? [{ levels: course.levels }])
    .map(readChapter)
    .filter(({ entries }) => entries.length);
  const count = chapters.reduce((sum, { entries }) => sum + entries.length, 0);
  checkLimit("levels", count, MOST_LEVELS, "levels");
  const lang = textOf(course, "lang");
  return {
    title: textOf(course, "title"),
    ending: textOf(course, "ending"),
    lang: lang && readLanguage("lang", lang),
    translations: course.translations ? readTranslations(course.translations) : undefined,
    chapters,
  };
}

function readChapter(written: unknown): Chapter {
  const chapter = objectOf("chapter", written);
  checkKnown(chapter, ["title", "levels"]);
  return { title: textOf(chapter, "title"), entries: listOf("levels", chapter.levels) };
}
