import type { Cell } from "../../src/cells/grid.ts";
import { between } from "../../src/cells/rectangle.ts";
import { cellOutline, type Outline } from "../../src/scene/overlay.ts";
import { holds, middleOf } from "../../src/scene/views.ts";
import { type Gestures, listenForGestures, type Target } from "./gestures.ts";

/** Where a board's input goes. With open edges, cells may be off the board. */
export interface Receiver extends Omit<Gestures, "hover"> {
  /** The keyboard has moved the cursor to a cell. */
  visit(cell: Cell): void;
  /** A key that the board has no use for. True if it was taken. */
  key?(event: KeyboardEvent): boolean;
}

interface Owner extends Target {
  readonly subject?: Receiver;
  focus(): void;
  redraw(): void;
}

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A board's cursor, and what the keyboard and the pointer do with it. */
export class Input {
  cursor: Cell = [0, 0];
  /** The cell under the mouse. */
  hovered?: Cell;
  readonly #board: Owner;
  #usingKeys = false;

  constructor(board: Owner) {
    const { canvas } = board;
    this.#board = board;
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => {
      this.#usingKeys = canvas.matches(":focus-visible");
      if (this.#usingKeys) board.subject?.visit(this.#cursorInView());
      board.redraw();
    };
    listenForGestures(board, {
      press: (cell) => {
        board.focus();
        board.subject?.press(this.cursor = cell);
      },
      draws: (cell) => !!board.subject?.draws(cell),
      drag: (cells, first) => {
        this.cursor = cells[cells.length - 1];
        board.subject?.drag(cells, first);
      },
      drop: () => board.subject?.drop?.(),
      hover: (cell) => {
        if (`${cell}` === `${this.hovered}`) return;
        this.hovered = cell;
        board.redraw();
      },
    });
  }

  /** Some outlines, with the mouse's under them and the cursor's on top. */
  withOwn(outlines: Outline[] = []): Outline[] {
    const { hovered } = this;
    return [
      ...hovered && this.#board.subject?.draws(hovered) ? [cellOutline(hovered, "zone")] : [],
      ...outlines,
      ...this.#usingKeys ? [cellOutline(this.cursor, "fixed")] : [],
    ];
  }

  /** For another board, on which the old cells may not exist. */
  reset(): void {
    this.hovered = undefined;
    this.#cursorInView();
  }

  /** A cursor that the camera has left behind comes to the middle of the view. */
  #cursorInView(): Cell {
    const { destination } = this.#board.camera;
    if (holds(destination, between(this.cursor, this.cursor))) return this.cursor;
    const [x, y] = middleOf(destination);
    return this.cursor = [Math.floor(x), Math.floor(y)];
  }

  #key(event: KeyboardEvent): void {
    const { subject } = this.#board;
    if (!subject || event.altKey) return;
    const isTaken = !event.ctrlKey && !event.metaKey && this.#ownKey(event, subject);
    if (!isTaken && !subject.key?.(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#usingKeys = true;
    this.#board.redraw();
  }

  #ownKey({ key, shiftKey }: KeyboardEvent, subject: Receiver): boolean {
    const { camera } = this.#board;
    if (key in ARROWS) {
      const [dx, dy] = ARROWS[key];
      const [x, y] = this.#cursorInView();
      const stride = camera.stride * (shiftKey ? 10 : 1);
      this.cursor = camera.nearest([x + dx * stride, y + dy * stride]);
      this.hovered = undefined;
      camera.reveal(this.cursor);
      subject.visit(this.cursor);
    } else if (key === " " || key === "Enter") {
      subject.press(this.#cursorInView());
    } else if (camera.zoomable && /^[-+=]$/.test(key)) {
      // The cursor stays where it is on the screen.
      const [column, row] = this.#cursorInView();
      const { x, y, width, height } = camera.destination;
      camera.zoomBy(key === "-" ? 0.5 : 2, [(column + 0.5 - x) / width, (row + 0.5 - y) / height]);
      camera.reveal(this.cursor);
    } else if (camera.taken && key === "0") {
      camera.giveBack();
    } else return false;
    return true;
  }
}
