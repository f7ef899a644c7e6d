// Life a cell at a time, sharing nothing with the engine: what the engine is tested and timed against.

/** `world` is `{ columns, rows, wrap, birth: [3], survival: [2, 3] }`; a board is a byte a cell. */
export function referenceStep(world, board) {
  const { columns, rows, wrap, birth, survival } = world;
  const next = new Uint8Array(columns * rows);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      let neighbours = 0;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          if (!dx && !dy) continue;
          const nx = wrap ? (x + dx + columns) % columns : x + dx;
          const ny = wrap ? (y + dy + rows) % rows : y + dy;
          if (nx >= 0 && nx < columns && ny >= 0 && ny < rows) {
            neighbours += board[ny * columns + nx];
          }
        }
      }
      next[y * columns + x] = (board[y * columns + x] ? survival : birth).includes(neighbours)
        ? 1
        : 0;
    }
  }
  return next;
}

/** The boards of generations 0 to `generations`. */
export function referenceBoards(world, cells, generations) {
  const boards = [new Uint8Array(world.columns * world.rows)];
  for (const [x, y] of cells) boards[0][y * world.columns + x] = 1;
  while (boards.length <= generations) boards.push(referenceStep(world, boards.at(-1)));
  return boards;
}

/** A board's live cells in reading order. */
export function referenceCells({ columns }, board) {
  return [...board.keys()].filter((i) => board[i]).map((
    i,
  ) => [i % columns, Math.floor(i / columns)]);
}

/** The generation at which `boards` win under `{ goal, targets, avoid }`, or null. */
export function referenceWin({ columns }, boards, { goal = "reach", targets = [], avoid = [] }) {
  const alive = (g, [x, y]) => boards[g][y * columns + x] === 1;
  for (let g = 0; g < boards.length; g++) {
    if (avoid.some((cell) => alive(g, cell))) return null;
    const counts = (cell) =>
      goal === "together"
        ? alive(g, cell)
        : boards.some((_, past) => past <= g && alive(past, cell));
    if (goal === "clear" ? !boards[g].includes(1) : targets.length && targets.every(counts)) {
      return g;
    }
  }
  return null;
}
