// Links to a player's work on one board of a page. `board` comes last, so a cut link lacks it.
import type { Snapshot } from "../../src/game/snapshot.ts";
import { FORMAT_VERSION, LEVEL_KEYS } from "../../src/level/keys.ts";
import { formatFragment, keysFromFragment } from "../../src/level/level-link.ts";

export interface BoardLink {
  /** The work, and the level's other keys. */
  readonly keys: Snapshot;
  /** The level's fingerprint, or as much of it as is left. */
  readonly board: string;
  /** Which of the page's boards with that fingerprint it is for, from 1. */
  readonly nth: number;
}

const LINK_KEYS: readonly string[] = [...LEVEL_KEYS, "version", "changed", "nth", "board"];
/** With this much of the fingerprint, all that came before it is whole and its board is certain. */
const SURE_LENGTH = 5;

/** A link may be megabytes long, and every board asks. */
let last: { hash: string; link?: BoardLink } | undefined;

/** The link in the page's address, whole or not. It is the same object until the address changes. */
export function linkInAddress(): BoardLink | undefined {
  const { hash } = location;
  if (hash !== last?.hash) last = { hash, link: readLink(hash) };
  return last.link;
}

/** Whether a link was made on the level that has this fingerprint. */
export function isLinkTo({ board }: BoardLink, fingerprint?: string): boolean {
  return board.length >= SURE_LENGTH && !!fingerprint?.startsWith(board);
}

/** The page's address with a link in it. Keys of the page's own, such as `lang`, stay. */
export function addressWith({ keys, board, nth }: BoardLink, keepsFlags = false): string {
  const version = `${FORMAT_VERSION}`;
  const own = pageKeys(keepsFlags);
  return addressOf({ ...own, version, ...keys, ...nth > 1 && { nth: `${nth}` }, board });
}

/** Takes any link out of the address, with no new step in the history. */
export function forgetLink(keepsLevel = false): void {
  if (!linkInAddress()) return;
  const { board: _, ...withLevel } = keysFromFragment(location.hash);
  history.replaceState(history.state, "", addressOf(keepsLevel ? withLevel : pageKeys()));
}

function readLink(hash: string): BoardLink | undefined {
  const { board, nth, ...keys } = keysFromFragment(hash);
  // A page may have a `board` or a `version` of its own.
  const isOurs = keys.version ? keys.size ?? keys.label : board && keys.seed;
  if (isOurs === undefined) return;
  // Mail and chat programs take a sentence's full stop or bracket into the link.
  return { keys, board: board?.replace(/[^\da-z].*/s, "") ?? "", nth: Number(nth ?? 1) };
}

/** A key with no value is a flag on the frame page, and an anchor on any other. */
function pageKeys(keepsFlags = false): Record<string, string> {
  const entries = Object.entries(keysFromFragment(location.hash))
    .filter(([key, value]) => (value || keepsFlags) && !LINK_KEYS.includes(key));
  return Object.fromEntries(entries);
}

export function addressOf(keys: Record<string, string>): string {
  const url = new URL(location.href);
  url.hash = formatFragment(keys);
  return url.href;
}
