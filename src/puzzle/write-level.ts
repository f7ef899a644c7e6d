import { rleWord } from "../formats/rle.ts";
import { Shape } from "../formats/shape.ts";
import type { CellSet } from "../life/cell-set.ts";
import { CONWAY, formatRule } from "../life/rule.ts";
import type { Level } from "./level.ts";
import { DEFAULT_SPEED } from "./read-level.ts";

/** A set of more pieces than this is written as RLE. */
const MOST_ITEMS = 24;
/** A rectangle of fewer cells than this reads better as its cells. */
const LEAST_AREA = 6;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  height: number;
}

/** A cell-set string that reads back as exactly this set. It is blank for an empty one. */
export function formatCells(set: CellSet): string {
  const shape = Shape.of(set), boxes: Box[] = [];
  shape.forEach(shape.left, shape.top, (x, y, width) => {
    if (boxes.length > MOST_ITEMS) return;
    const above = boxes.find((box) =>
      box.x === x && box.width === width && box.y + box.height === y
    );
    if (above) above.height++;
    else boxes.push({ x, y, width, height: 1 });
  });
  if (boxes.length > MOST_ITEMS) return `${rleWord(shape)}@${shape.left},${shape.top}`;

  const items: [x: number, y: number, end: string][] = [];
  for (const { x, y, width, height } of boxes) {
    if (width * height >= LEAST_AREA) items.push([x, y, `:${x + width - 1},${y + height - 1}`]);
    else {for (let i = 0; i < width * height; i++) {
        items.push([x + i % width, y + (i / width | 0), ""]);
      }}
  }
  items.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return items.map(([x, y, end]) => `${x},${y}${end}`).join(" ");
}

/** The keys that read back as this level. Size, edges and generations are always stated. */
export function levelKeys(level: Level): Record<string, string> {
  const { columns, rows, generations, zone, solution } = level;
  const unless = <Value>(value: Value, usual: Value) => value === usual ? "" : value;
  // A blank would read as the default, which for these two keys is not the empty set.
  const evenIfEmpty = (set: CellSet) => formatCells(set) || "b!";
  const keys = {
    label: level.label,
    size: `${columns}x${rows}`,
    generations: generations === Infinity ? "endless" : generations,
    rule: unless(formatRule(level.rule), formatRule(CONWAY)),
    edges: level.edges,
    goal: unless(level.goal, "reach"),
    targets: formatCells(level.targets),
    avoid: formatCells(level.avoid),
    fixed: formatCells(level.fixed),
    zone: zone.size === columns * rows ? "" : evenIfEmpty(zone),
    seed: formatCells(level.seed),
    budget: unless(level.budget, Infinity),
    par: level.par,
    proved: unless(level.proved, false),
    solution: solution && evenIfEmpty(solution),
    hint: level.hint,
    speed: unless(level.speed, DEFAULT_SPEED),
  };
  const texts = Object.entries(keys).map(([key, value]) => [key, String(value ?? "")]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}
