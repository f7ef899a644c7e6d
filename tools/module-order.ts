// gzip finds a repeat only within 32 KB, so a script is smaller when like code lies together.

/** The starts of paths, in an order found by trial. It changes only the size, by about 2 KB. */
const ORDER = [
  "src/engine/kernels/",
  "src/engine/",
  "src/solver/inner-loop/",
  "src/goals/",
  "src/cells/",
  "src/analysis/",
  "src/generator/",
  "src/formats/",
  "src/level/keys",
  "src/solver/",
  "src/scene/",
  "pictures/",
  "src/game/",
  "src/level/",
  "src/base/",
  "components/shared/",
  "components/board/",
  "components/tools/",
  "components/playback/styles",
  "components/grid/styles",
  "components/grid/",
];

/**
 * Those of a script's modules to import before its entry point. Each still runs after its own
 * imports, and none of them defines an element or reads the page, so any order behaves the same.
 */
export function likeBesideLike(modules: string[]): string[] {
  return ORDER.flatMap((start) => modules.filter((path) => path.startsWith(start)));
}
