// Minifiers leave template literals alone, and ours hold styles, shaders and markup.

export function compactTemplates(source: string): string {
  return compactMarkup(
    source.replace(/\bcss`[^`]*`/g, compactStyles).replace(/\bglsl`[^`]*`/g, compactShader),
  );
}

function compactStyles(text: string): string {
  return text.replace(/\/\*[^]*?\*\//g, "").replace(/\s+/g, " ")
    .replace(/ ?([{};,>]) ?|(:) /g, "$1$2").replaceAll(";}", "}");
}

/** The version keeps its own line. */
function compactShader(text: string): string {
  return text.replace(/\/\/.*/g, "").replace(/(?<!300 es)\s+/g, " ")
    .replace(/ ?([-+*/%&<>=?:;,(){]) ?/g, "$1");
}

/** Drops the line breaks between tags. Where a space matters, templates keep it on one line. */
function compactMarkup(source: string): string {
  return source
    .replace(/(?<=(?:html|svg)`|[>}])\n\s*(?=<[a-z/]|\$\{|`[;,)\n])/g, "")
    .replace(/\n\s+(?=[.?@]?[a-z-]+=["$])/g, " ");
}
