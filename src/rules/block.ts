import type { Cell } from "../cells/grid.ts";

/**
 * Some of the nine cells that decide a cell's fate, as the bits of a number from 0 to 511. In
 * reading order, the cell to the north-west is the highest bit and that to the south-east the lowest.
 */
export type Block = number;

export const BLOCKS = 512;
export const SELF: Block = 0b000_010_000;

export const MOORE: Block = 0b111_101_111;
export const HEXAGONAL: Block = 0b110_101_011;
export const VON_NEUMANN: Block = 0b010_101_010;
export const ROW_ABOVE: Block = 0b111_000_000;

/** The block that holds only the cell at this offset from the centre. */
export function blockAt(dx: number, dy: number): Block {
  return 1 << 4 - dx - 3 * dy;
}

const OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Cell => [dx, dy]));

/** A block's cells as offsets from its centre, in reading order. */
export function offsetsIn(block: Block): Cell[] {
  return OFFSETS.filter(([dx, dy]) => block & blockAt(dx, dy));
}

export function cellsIn(block: Block): number {
  let count = 0;
  for (let rest = block; rest; rest &= rest - 1) count++;
  return count;
}

/** Where each block goes when its cells are turned or mirrored about the centre. */
export function movedBlocks(move: (offset: Cell) => Cell): Block[] {
  const moved = [0];
  for (const offset of offsetsIn(BLOCKS - 1).reverse()) {
    const cell = blockAt(...move(offset));
    moved.push(...moved.map((block) => block | cell));
  }
  return moved;
}
