// What goes between a player and the world outside: patterns and links.
import { LevelError, reasonOf } from "../../src/base/error.ts";
import { type Job, runFor } from "../../src/base/job.ts";
import { formattingGeneration, type PatternFormat } from "../../src/formats/format-pattern.ts";
import { pastedLevel } from "../../src/game/paste.ts";
import { populationOf } from "../../src/game/run.ts";
import { snapshot, wholeSnapshot } from "../../src/game/snapshot.ts";
import { workFrom } from "../../src/game/work.ts";
import { isPuzzle } from "../../src/level/level.ts";
import { addressWith } from "../shared/board-link.ts";
import { writeClipboard } from "../shared/clipboard.ts";
import { listenForPasteAndDrop } from "../shared/paste-and-drop.ts";
import { JobSlot } from "../shared/scheduler.ts";
import type { Player } from "./player.ts";
import type { Session } from "./session.ts";

/** No browser opens a longer address. */
const LONGEST_LINK = 1_000_000;
/** More cells than this, spread over the plane, are copied as Macrocell: it is far shorter. */
const MOST_RLE_CELLS = 200_000;
/** A copy that is ready within the reader's own press is the one that every browser allows. */
const AT_ONCE_MS = 25;

/** The page has one clipboard, so a later copy takes the place of one that is being written. */
const copying = new JobSlot();

/** Lets an element take pasted and dropped patterns, and give copied ones. */
export function listenForPatterns(
  host: HTMLElement,
  current: () => Session | undefined,
  signal: AbortSignal,
): void {
  listenForPasteAndDrop(host, {
    wanted: () => {
      const player = current()?.player;
      return !!player && !isPuzzle(player.game.level) && !player.host.isReadonly();
    },
    take: (text) => paste(current(), text),
    refuse: (error) => refusePattern(current()?.player, error),
  }, signal);

  const { ownerDocument } = host;
  ownerDocument.addEventListener("copy", (event) => {
    const player = current()?.player;
    if (!player?.host.board.canvas.matches(":focus") || `${ownerDocument.getSelection()}`) return;
    event.preventDefault();
    copyPattern(player, "rle", event.clipboardData);
  }, { signal });
}

/** Loads a pattern as if the author had given it as the seed, so their other keys still hold. */
export async function paste(session: Session | undefined, text: string): Promise<void> {
  if (!session || !text.trim()) return;
  const { player, pasting, origin: { keys } } = session;
  const { game, say } = player;
  try {
    const reading = pastedLevel(text, keys, game.level);
    const level = await pasting.run(reading, () => player.tell(say("loading")));
    game.setWork(workFrom(level, game.authored));
    player.backToEditing();
    player.host.board.camera.giveBack();
    player.tell(say("pasted", { rule: level.rule.name }));
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    refusePattern(player, error);
  }
}

function refusePattern(player: Player | undefined, error: LevelError): void {
  player?.tell(player.say("fault", { key: error.key, message: reasonOf(error) }));
}

/** This page's address with the player's work. A `whole` link holds all of the level too. */
export function* linkingTo(
  { player: { game, say }, fingerprint }: Session,
  { nth, whole, extra }: { nth: number; whole?: boolean; extra?: Record<string, string> },
): Job<string> {
  const keys = yield* (whole ? wholeSnapshot : snapshot)(game.authored, game.work);
  const checked = (text: string) => {
    if (text.length > LONGEST_LINK) throw new LevelError("seed", say("linkTooLong"));
    return text;
  };
  // Megabytes of cells are slow to escape, and need not be.
  checked(keys.seed ?? keys.changed ?? "");
  yield;
  return checked(addressWith({ keys: { ...keys, ...extra }, board: fingerprint, nth }, whole));
}

/** Copies the generation on show as a pattern file, with whatever has left an open board. */
export function copyPattern(player: Player, wanted: PatternFormat, to?: DataTransfer | null): void {
  const { level, history, generation } = player.game;
  player.attempt(() => {
    const isVast = level.edges === "open" && populationOf(history, generation) > MOST_RLE_CELLS;
    const format = isVast ? "macrocell" : wanted;
    const writing = formattingGeneration(history, generation, format, { name: level.label });
    copy(player, writing, isVast ? "copiedMacrocell" : "copied", to);
  });
}

/** Copies a text that may take long to write. `to` is the data of a `copy` event under way. */
export async function copy(
  player: Player,
  writing: Job<string>,
  notice: "copied" | "copiedMacrocell" = "copied",
  to?: DataTransfer | null,
): Promise<void> {
  const { say } = player;
  copying.cancel();
  try {
    const start = runFor(writing, AT_ONCE_MS);
    if (!start.done) player.tell(say("loading"));
    const text = start.done ? start.value : await copying.run(writing);
    if (start.done && to) to.setData("text/plain", text);
    else if (!await writeClipboard(text)) {
      player.offered = text;
      return player.tell(say("copyByHand"));
    }
    player.offered = "";
    player.tell(say(notice));
  } catch (error) {
    player.refuse(error);
  }
}
