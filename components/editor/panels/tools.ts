// The row of tools above the board. They take turns in it, so that the board stays put.
import { nothing } from "lit";
import { cleared } from "../../../src/authoring/paint.ts";
import { withSetting } from "../../../src/authoring/settings.ts";
import { middleOf } from "../../../src/level/piece-moves.ts";
import type { Piece } from "../../../src/level/tray.ts";
import { button, select } from "../../board/controls.ts";
import { flipped, type Stamp, stampPicker, turnButtons, turned } from "../../tools/stamp.ts";
import type { Editor } from "../context.ts";
import { MARK_TOOLS } from "../drawing/hand.ts";
import { brushName, choiceName } from "../names.ts";

const VIEWS = ["", "follow", "fit"];

export function tools(editor: Editor) {
  const { session, drawing } = editor;
  const { draft, say } = session;
  const { brush, hand: { stamp }, future: { isAhead } } = drawing;
  if (brush === "mark") return markTools(editor);
  if (brush === "view") return viewTools(editor);
  if (stamp) {
    const turn = () => drawing.hold(turned(stamp));
    const flip = () => drawing.hold(flipped(stamp));
    return [stamps(editor), turnButtons(say, { turn, flip })];
  }
  if (isAhead && draft.kind === "figure") return timeTools(editor);
  const first = isAhead && brush === "targets"
    ? button(say("targetLive"), () => drawing.targetLiveCells(), { part: "target-live" })
    : stamps(editor);
  if (brush === "erase") return [first, nothing];
  const emptied = () => session.edit(cleared(draft, brush));
  const hasOutside = (brush === "seed" || brush === "fixed") && draft.outside[brush];
  const off = draft.layers[brush].isEmpty && !hasOutside && !(brush === "zone" && draft.zoned);
  const label = say("clearBrush", { brush: brushName(say, draft, brush) });
  return [first, button(label, emptied, { part: "clear", off })];
}

/** With a tray, a seed can be made of nothing but its pieces. */
function stamps({ session: { plan: { level }, say }, drawing }: Editor) {
  const { brush, hand: { stamp } } = drawing;
  const pieces = brush === "solution" || brush === "seed" ? level.pieces : undefined;
  if (!pieces) return stampPicker(say, stamp, (taken) => drawing.hold(taken));
  const items = [
    ["", say(stamp ? "noStamp" : "pieceStamp")] as const,
    ...pieces.map(({ name }) => [name, say("pattern", { name })] as const),
  ];
  return select("stamp", say("pieceStamp"), items, stamp?.name ?? "", (name) => {
    const piece = pieces.find((each) => each.name === name);
    drawing.hold(piece && stampOfPiece(piece));
  });
}

function stampOfPiece(piece: Piece): Stamp {
  const [cells] = piece.shapes;
  const [left, top] = middleOf({ piece, cells });
  return { name: piece.name, cells: cells.map(([x, y]) => [x - left, y - top]) };
}

function markTools({ session: { draft, say, update }, drawing: { hand } }: Editor) {
  return MARK_TOOLS.map((tool) => {
    const take = () => {
      hand.markTool = tool;
      update();
    };
    const off = tool === "arrow" && !hand.canAim(draft);
    return button(say(`${tool}Tool`), take, { pressed: tool === hand.markToolFor(draft), off });
  });
}

function viewTools({ session }: Editor) {
  const { draft, plan: { level }, say } = session;
  return VIEWS.map((view) =>
    button(choiceName(say, "view", view), () => session.edit(withSetting(draft, "view", view)), {
      pressed: view === (level.view ?? ""),
    })
  );
}

/** Makes the generation on show the first of a figure, or its last. */
function timeTools({ session, drawing: { future } }: Editor) {
  return (["start", "generations"] as const).map((key) => {
    const set = () => {
      const g = future.playback.game.generation;
      session.edit(withSetting(session.draft, key, `${g}`));
      session.tell(session.say(`${key}Set`, { g }));
    };
    return button(session.say(`${key}Here`), set);
  });
}
