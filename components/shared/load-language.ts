import { LANGUAGES, primaryLanguage } from "../../src/base/languages.ts";

const requested = new Set<string>();

/** Adds the script for a language from `lang/` beside the page, if we have one. */
export function loadLanguage(tag: string): void {
  const language = primaryLanguage(tag);
  if (!LANGUAGES.includes(language) || requested.has(language)) return;
  requested.add(language);
  const script = document.createElement("script");
  script.src = `lang/${language}.js`;
  script.addEventListener("error", () => requested.delete(language));
  document.head.append(script);
}
