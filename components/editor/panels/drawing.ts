// The panel that the author draws in.
import { html, nothing } from "lit";
import { goalIn } from "../../../src/authoring/purpose.ts";
import { goalOf } from "../../../src/goals/registry.ts";
import { levelLayers } from "../../../src/scene/layers.ts";
import * as look from "../../../src/scene/looks.ts";
import { panButtons, zoomButtons } from "../../board/camera-buttons.ts";
import { button, lookIcon } from "../../board/controls.ts";
import { describeLayers, sentences } from "../../playback/descriptions.ts";
import { describeStatus } from "../../playback/status.ts";
import * as transport from "../../playback/transport.ts";
import type { Editor } from "../context.ts";
import { type Brush, brushesOf, MARK_TOOLS, paintsCells } from "../drawing/hand.ts";
import { brushName, wordFor, wordIn } from "../names.ts";
import { choices, text } from "./controls.ts";
import { tools } from "./tools.ts";

const LOOKS = {
  solution: look.ALIVE,
  targets: look.TARGET,
  fixed: look.FIXED,
  avoid: look.AVOID,
  zone: look.SLOT,
  seed: look.BORN,
};

const LINE_ICONS = {
  erase: "M20 20H8l-4.5-4.5L14 5l7 7-8 8M8.5 10.5l7 7",
  mark: "M4 4h8l8 8-8 8-8-8zM8.5 8.5h.01",
  view: "M4 9V5h4M16 5h4v4M20 15v4h-4M8 19H4v-4M12 12h.01",
};

export function drawingPanel(editor: Editor) {
  const { session: { draft, plan: { level }, say }, drawing } = editor;
  const { board, brush, hand, future: { playback } } = drawing;
  const { columns, rows } = level;
  const palette = choices<Brush>({
    name: "brushes",
    label: say("brushes"),
    values: brushesOf(draft),
    picked: brush,
    pick: (picked) => drawing.choose(picked),
    show: (each) => [iconOf(editor, each), text(brushName(say, draft, each))],
  });
  const about = sentences(describeLayers(say, levelLayers(level, 0)), say("editorKeys"));
  board.canvas.setAttribute("aria-describedby", "coach about");
  // A box can only be dragged, so there a finger does not scroll.
  const fingerDraws = hand.fingerDraws || !paintsCells(brush);
  return html`
    <div class="drawing">
      ${palette}
      <div>
        <div class="row actions tools">${tools(editor)}</div>
        ${coach(editor)}
        ${board.render(drawing.framed, say("board", { columns, rows }), fingerDraws)}
        ${timeControls(editor)}
        <p class="forecast" part="forecast" aria-live="polite" .textContent=${forecast(editor)}></p>
      </div>
    </div>
    <p id="about" hidden .textContent=${about}></p>
    <p class="spoken" aria-live="polite" .textContent=${drawing.speech}></p>
    <p class="spoken" aria-live="polite" .textContent=${playback.speech}></p>
  `;
}

function iconOf({ session: { draft } }: Editor, brush: Brush) {
  if (brush === "seed" && draft.kind === "figure") return lookIcon(look.ALIVE);
  if (paintsCells(brush) && brush !== "erase") return lookIcon(LOOKS[brush]);
  return html`
    <svg class="look outline" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${LINE_ICONS[brush]} />
    </svg>
  `;
}

function timeControls({ session: { say, update }, drawing }: Editor) {
  const { board: { camera }, hand, future: { playback } } = drawing;
  const toggleFinger = () => {
    hand.fingerDraws = !hand.fingerDraws;
    update();
  };
  return html`
    <div class="future">
      ${transport.timeline(playback)}
      <div class="row buttons">
        ${transport.rewindButton(playback)}${transport.stepBackButton(playback)}
        ${transport.stepForwardButton(playback)}${transport.speedPicker(playback)}
        ${camera.zoomable ? zoomButtons(camera, say) : nothing}${panButtons(camera, say)}
        ${camera.taken ? button(say("wholeBoard"), () => camera.giveBack()) : nothing}
        ${button(say("fingerDraws"), toggleFinger, { part: "draw", pressed: hand.fingerDraws })}
        ${transport.jumpProgress(playback)}
      </div>
    </div>
  `;
}

/** All that it may say is laid out unseen beneath what it does, so that the board never moves. */
function coach(editor: Editor) {
  const { draft, say } = editor.session;
  const { usesTargets, seedIsAnswer } = goalOf({ goal: goalIn(draft) });
  const suffix = seedIsAnswer ? "InPrediction" : usesTargets ? "" : "WithoutTargets";
  const wordOf = (key: string) => suffix && wordFor(say, key + suffix) || wordIn(say, draft, key);
  const helps = [...brushesOf(draft), ...MARK_TOOLS, "future", "stamp"].map((key) => `${key}Help`);
  const all = [...helps, "solutionNext"].map(wordOf).filter((words) => words !== undefined);
  return html`
    <div class="coach">
      <p id="coach" part="coach" .textContent=${wordOf(coaching(editor)) ?? ""}></p>
      ${all.map((words) => html`<p aria-hidden="true" .textContent=${words}></p>`)}
    </div>
  `;
}

/** What a click would do just now, and what to do next. */
function coaching({ session: { draft, plan }, drawing: { brush, hand, future } }: Editor): string {
  if (hand.stamp) return "stampHelp";
  if (brush === "mark") return `${hand.markToolFor(draft)}Help`;
  if (future.isAhead && paintsCells(brush) && brush !== "avoid") return "futureHelp";
  return brush === "solution" && !plan.solution.isEmpty ? "solutionNext" : `${brush}Help`;
}

/** What the cells on show will do. */
function forecast({ session: { draft, plan, say }, drawing: { actor, future } }: Editor): string {
  const { playback } = future;
  const { used, level: { budget, fixed } } = playback.game;
  if (plan.level.seedIsAnswer) return "";
  if (draft.kind === "figure") return used || !fixed.isEmpty ? describeStatus(playback) : "";
  if (used === Infinity) return say("notPieces");
  if (!used) return "";
  return sentences(
    say(`${actor}Status`, { status: describeStatus(playback) }),
    used > budget && say("solutionOverBudget"),
  );
}
