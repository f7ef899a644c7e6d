/** The languages, beside English, that have a script in `lang/`. */
export const LANGUAGES: readonly string[] = ["ar", "de", "es", "fr", "ja", "pt", "ru", "zh"];

/** The language of a tag without its region or script: `pt` for `pt-BR`, `pt_BR` or `PT`. */
export function primaryLanguage(tag: string): string {
  return tag.trim().toLowerCase().split(/[-_]/)[0];
}

/** A tag in its standard spelling, if it is one. Pages and people also write `de_DE`. */
export function standardTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}
