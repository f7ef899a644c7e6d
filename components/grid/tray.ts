import { html, nothing } from "lit";
import { boundsOf } from "../../src/cells/cell-list.ts";
import type { Cell } from "../../src/cells/grid.ts";
import { countLeft } from "../../src/level/pieces.ts";
import type { Piece } from "../../src/level/tray.ts";
import { button, keepDrags } from "../board/controls.ts";
import { countOf } from "../playback/census.ts";
import { turnButtons } from "../tools/stamp.ts";
import { PieceEditing } from "./piece-editing.ts";
import type { Player } from "./player.ts";

/** The pieces that are left, and what can be done with the one in hand. */
export function tray(player: Player) {
  const { editing, say } = player;
  if (!(editing instanceof PieceEditing) || !player.isChallenged) return nothing;
  const takeBack = button(say("takeBack"), () => edit(player, () => editing.takeBack()), {
    part: "take-back",
    key: "Delete",
    lineIcon: "M9 6h10v12H9l-5-6zM11.5 9.5l5 5m0-5l-5 5",
    off: !editing.isHolding,
  });
  return html`
    <div class="row" part="tray" role="group" aria-label=${say("tray")}
      @pointermove=${keepDrags} @touchmove=${keepDrags}>
      <div class="row">${editing.tray.map((piece) => pieceButton(player, editing, piece))}</div>
      <div class="row">${handButtons(player)}${takeBack}</div>
    </div>
  `;
}

/** Turn and Flip, for the stamp or the piece in hand. */
export function handButtons(player: Player) {
  const { editing, say } = player;
  const turn = () => edit(player, () => editing.turn());
  const flip = () => edit(player, () => editing.flip());
  return turnButtons(say, { turn, flip }, !editing.isHolding);
}

function edit(player: Player, change: () => void): void {
  player.backToEditing();
  player.attempt(change);
}

function pieceButton(player: Player, editing: PieceEditing, piece: Piece) {
  const { say, host: { board } } = player;
  const n = countLeft(piece, editing.placed);
  const { hand } = editing;
  const isInHand = hand?.wanted.piece === piece && !hand.lying;
  const what = countOf(say, piece.name.split("/")[0], n) ??
    say("unnamedPieces", { n, cells: piece.shapes[0].length });
  const label = say("piecesLeft", { what });

  const take = () => {
    player.backToEditing();
    if (!isInHand) editing.take(piece);
  };
  const grab = (event: PointerEvent) => {
    if (event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    take();
  };
  const carry = (event: PointerEvent) => {
    const isCarried = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
    const cell = isCarried && board.cellAt(event);
    if (cell) player.attempt(() => editing.dragTo(board.cursor = cell));
  };
  // A click that no pointer made comes from a key, whose next move is on the board.
  const takeByKey = ({ detail }: MouseEvent) => {
    if (detail) return;
    take();
    board.focus();
  };
  return html`
    <button type="button" part="piece" title=${label} aria-label=${label} aria-pressed=${isInHand}
      ?data-spent=${!n} @pointerdown=${grab} @pointermove=${carry}
      @lostpointercapture=${() => editing.drop()} @click=${takeByKey}>
      ${thumbnail(isInHand ? hand.wanted.cells : piece.shapes[0])}
      <span dir="ltr" translate="no" .textContent=${`×${n}`}></span>
    </button>
  `;
}

function thumbnail(cells: readonly Cell[]) {
  const { x, y, width, height } = boundsOf(cells);
  // A small piece is not blown up to fill the box, so that pieces can be compared.
  const side = Math.max(width, height, 4);
  const box = [x + (width - side) / 2, y + (height - side) / 2, side, side].join(" ");
  const path = cells.map(([x, y]) => `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`).join("");
  return html`
    <svg viewBox=${box} aria-hidden="true">
      <path d=${path} />
    </svg>
  `;
}
