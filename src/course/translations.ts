// A course's own text in other languages.
import { primaryLanguage, standardTag } from "../base/languages.ts";
import { mustBe, textOf } from "../level/keys/values.ts";
import { objectOf } from "./fields.ts";

/** By language tag, and then by the text as the course has it. */
export type Translations = Record<string, Record<string, string>>;

/** Gives a title, lesson or hint in the reader's language, or else as it is. */
export type Translate = (text?: string) => string | undefined;

/** A language tag in its standard spelling. Throws a `LevelError`. */
export function readLanguage(key: string, tag: string): string {
  const standard = standardTag(tag);
  if (standard) return standard;
  throw mustBe(key, "a language tag such as de or pt-BR", tag);
}

export function readTranslations(written: unknown): Translations {
  const languages = Object.entries(objectOf("translation", written)).map(([tag, table]) => {
    const texts = objectOf("translation", table);
    const pairs = Object.keys(texts).map((text) => [text.trim(), textOf(texts, text) ?? text]);
    return [readLanguage("a translation's name", tag), Object.fromEntries(pairs)];
  });
  return Object.fromEntries(languages);
}

export function translator(translations: Translations | undefined, lang: string): Translate {
  const table = translations?.[standardTag(lang) ?? lang] ??
    translations?.[primaryLanguage(lang)] ?? {};
  return (text) => text && Object.hasOwn(table, text) ? table[text] : text;
}
