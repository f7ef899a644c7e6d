// What the game says back to the reader, under the controls.
import { html, nothing } from "lit";
import { button } from "../board/controls.ts";
import { sentences } from "../playback/descriptions.ts";
import { describeFuture, describeStatus } from "../playback/status.ts";
import { playButton } from "../playback/transport.ts";
import type { Player } from "./player.ts";

export interface ReplyOptions {
  best?: number;
  /** Until the reader has come to this board, a screen reader is told nothing of it. */
  engaged: boolean;
}

/** A figure has no box: it says one quiet line, or nothing until it is asked. */
export function hasReplyBox({ host, isChallenged }: Player): boolean {
  return isChallenged || host.controls() === "full" && !host.isReadonly();
}

export function reply(player: Player, options: ReplyOptions) {
  const { game, hints, say, host, explanation, offered, notice } = player;
  const won = game.sweep !== null;
  const live = options.engaged ? "polite" : "off";
  const hint = won || notice ? "" : hints.text;
  const status = won ? describeWin(player, options.best) : describeSeed(player);
  const hasStatus = host.controls() === "full" || player.isChallenged;
  // A puzzle has room for one thing at a time. The status still speaks while it is out of sight.
  const isCrowded = won
    ? !!player.explained
    : !!(explanation || player.isChallenged && (notice || hint));
  const hidesStatus = !hasStatus || isCrowded;
  // A tap on a puzzle places a cell, so a finger needs some other way to play it.
  const holdsPlay = host.controls() === "none" && player.isChallenged;
  return html`
    <div part="messages">
      <div class="reply" ?data-won=${won}>
        <div dir="auto">
          <p part="explanation" aria-live=${live} .textContent=${explanation}></p>
          <p part="status" role="status" aria-live=${live} aria-atomic="false">
            <span class="notice" .textContent=${notice}></span>
            <span class=${hidesStatus ? "spoken" : "forecast"} .textContent=${status}></span>
            <span class="hint" dir="auto" .textContent=${hint}></span>
          </p>
        </div>
        ${editButton(player)}${holdsPlay ? playButton(player) : nothing}<slot name="actions"></slot>
      </div>
      <p class="spoken" aria-live=${live} .textContent=${player.speech}></p>
    </div>
    ${offered
      ? html`<textarea readonly aria-label=${say("copyByHand")} .value=${offered}></textarea>`
      : nothing}
  `;
}

/** Does what `engaged` does, with no Lit update. */
export function makeLive(root: ParentNode): void {
  for (const region of root.querySelectorAll("[aria-live]")) {
    region.setAttribute("aria-live", "polite");
  }
}

function describeSeed(player: Player): string {
  // Whoever cannot change the seed has no need of its size.
  return player.host.isReadonly() ? describeFuture(player) : describeStatus(player);
}

function describeWin({ say, game }: Player, best = Infinity): string {
  const { used: n, level, help: { hintsUsed, solutionShown } } = game;
  const { par, proved } = level;
  const help = solutionShown
    ? say("sawSolution")
    : hintsUsed > 0 && say("tookHints", { n: hintsUsed });
  if (level.seedIsAnswer) return sentences(say("allRight"), help);
  const atPar = proved ? "perfect" : "atPar";
  return sentences(
    say(level.pieces ? "solvedPieces" : "solved", { g: game.solvedAt!, n }),
    par !== undefined && !solutionShown &&
      say(n > par ? "overPar" : n < par ? "underPar" : atPar, { par }),
    best < n && say("best", { n: best }),
    help,
  );
}

/** Playback shows and hides it, through `showEditButton`. */
function editButton(player: Player) {
  const { say, host } = player;
  if (!hasReplyBox(player)) return nothing;
  const edit = () => {
    player.backToEditing();
    host.board.focus();
  };
  return button(say("edit"), edit, { part: "edit" });
}

export function showEditButton(root: ParentNode, player: Player): void {
  root.querySelector("[part=edit]")?.toggleAttribute("hidden", player.isEditing);
}
