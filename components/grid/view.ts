import { html, nothing } from "lit";
import { levelLayers } from "../../src/scene/layers.ts";
import { panButtons } from "../board/camera-buttons.ts";
import { button } from "../board/controls.ts";
import { describeLayers, sentences } from "../playback/descriptions.ts";
import { jumpProgress, showPlayhead, timeline } from "../playback/transport.ts";
import { describeGoal, legend, toolLegend } from "./instructions.ts";
import { keyList, offerKeys, takeKey } from "./keys.ts";
import { type Offer, offerList } from "./offers.ts";
import type { Player } from "./player.ts";
import { hasReplyBox, reply, type ReplyOptions, showEditButton } from "./reply.ts";
import { switches } from "./switches.ts";
import { toolbar } from "./toolbar.ts";
import { type ElementActions, toolsFor } from "./tools.ts";
import { tray } from "./tray.ts";

export interface ViewOptions extends ElementActions, ReplyOptions {
  /** The author's choice of tools. Without one, all wait behind a button. */
  tools?: string;
  label?: string;
  offers: readonly Offer[];
  dismissOffers(): void;
}

/**
 * Everything that the element shows of a level. No message may move a control, so the reply
 * either has a box of a fixed size or comes after the tools.
 */
export function view(player: Player, options: ViewOptions) {
  const { game: { level }, say, host } = player;
  const { board } = host;
  const { label, tools: named } = options;
  const controls = host.controls();
  const goal = player.isChallenged && describeGoal(say, level);
  const name = sentences(label, say("board", { columns: level.columns, rows: level.rows }));
  const about = sentences(
    describeLayers(say, { ...levelLayers(level, 0), marks: level.marks }),
    say("keys"),
  );
  const bar = controls === "full" ? toolbar(player, named === undefined) : undefined;
  const tools = toolsOnShow(player, options, bar?.overflow);
  const isBoxed = hasReplyBox(player);
  const toolRow = html`
    <div class="row" part="tools">${tools}</div>
    ${toolLegend(player)}
  `;
  board.canvas.setAttribute("aria-describedby", "goal about");

  return html`
    <div class=${isBoxed ? "all boxed" : "all"} ?data-tools=${tools.length}
      @keydown=${(event: KeyboardEvent) => takeKey(player, event)}
      @keyup=${(event: KeyboardEvent) => offerKeys(player, event)}>
      <div class="main" part="main">
        <div class="head">
          ${offerList(say, options.offers, options.dismissOffers)}
          ${label ? html`<p part="label" dir="auto" .textContent=${label}></p>` : nothing}
          ${goal ? html`<p part="goal" id="goal" dir="auto" .textContent=${goal}></p>` : nothing}
        </div>
        ${board.render(level, name, takesFinger(player))}
        <p id="about" hidden .textContent=${about}></p>
        <div class="over">
          ${jumpProgress(player)}${player.pictures.progress()}
          ${givesBackOverBoard(player) && board.camera.taken
            ? html`<div class="chip">${giveBackButton(player)}</div>`
            : nothing}
        </div>
        ${legend(player)}${tray(player)}${switches(player)}
        <div part="controls" class=${controls === "none" ? "no-controls" : nothing}>
          ${controls === "none" ? nothing : timeline(player, { plain: !bar })}${bar?.row}
        </div>
      </div>
      ${isBoxed ? nothing : toolRow}${reply(player, options)}${isBoxed ? toolRow : nothing}
      ${keyList(player)}
    </div>
  `;
}

/** `overflow` is what has no room in the toolbar, if there is a toolbar. */
function toolsOnShow(player: Player, options: ViewOptions, overflow?: unknown[]): unknown[] {
  const { say, modes, host: { board: { camera } } } = player;
  const { tools: named } = options;
  if (!overflow || !modes.more) return named === undefined ? [] : toolsFor(player, options, named);
  const tools = [...overflow, ...toolsFor(player, options, named)];
  if (!camera.taken) return tools;
  if (!givesBackOverBoard(player)) tools.push(giveBackButton(player));
  return [...tools, panButtons(camera, say)];
}

/** A puzzle that is zoomed in needs every cell of its view, so there the button is a tool. */
function givesBackOverBoard({ isChallenged, host }: Player): boolean {
  return !isChallenged || host.controls() !== "full";
}

/** Whether a finger on the board draws or carries a piece, and so does not scroll the page. */
function takesFinger({ modes, host, game }: Player): boolean {
  return !host.isReadonly() && (modes.draw || !!game.level.pieces && game.used > 0);
}

function giveBackButton({ say, host: { board } }: Player) {
  const { camera } = board;
  const giveBack = () => {
    camera.giveBack();
    board.focus();
  };
  const label = say(camera.tracks ? "follow" : "resetView");
  return button(label, giveBack, { part: "give-back" });
}

/** Brings the view up to the generation on show, with no Lit update. */
export function showGeneration(root: ParentNode, player: Player): void {
  showPlayhead(root, player);
  showEditButton(root, player);
}
