const LONGEST_NAME = 60;

/** A name without an extension that every file system takes. */
export function fileNameOf(label = "", fallback: string): string {
  const parts = label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  return [...parts.join("-")].slice(0, LONGEST_NAME).join("");
}
