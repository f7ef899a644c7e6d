// The boards of a page, as far as a link needs to tell them apart.
import { type BoardLink, isLinkTo, linkInAddress } from "../shared/board-link.ts";

export interface PageBoard {
  /** Its level's, once that has loaded. */
  readonly fingerprint?: string;
  /** As the `size` key gives it. Undefined if no link is made on such a board. */
  readonly size?: string;
  readonly isLoading: boolean;
  /** Resolves once it has its markup, and so its height. */
  readonly shown: Promise<unknown>;
  /** The link in the address may now be, or not be, for this one. */
  reconsiderLink(): void;
}

/** In the order in which they joined the page. */
const boards = new Set<PageBoard>();

/** The board that the link in the address was last found to be for, or meant for. */
let addressee: PageBoard | undefined;

export function joinPage(board: PageBoard, signal: AbortSignal): void {
  boards.add(board);
  signal.addEventListener("abort", () => boards.delete(board));
}

/** A board has loaded, or has seen a new address. Only the link's last and next board care. */
export function settleLink(changed: PageBoard): void {
  const link = linkInAddress();
  const before = addressee;
  addressee = link && (boardFor(link) ?? boardMissedBy(link));
  for (const board of new Set([changed, before, addressee])) {
    if (board && boards.has(board)) board.reconsiderLink();
  }
}

export function allShown(): Promise<unknown> {
  return Promise.all([...boards].map(({ shown }) => shown));
}

/** A board's place among those with the same level, from 1. */
export function nthOf(board: PageBoard): number {
  return [...boards].filter((each) => each.fingerprint === board.fingerprint).indexOf(board) + 1;
}

export function boardFor(link: BoardLink): PageBoard | undefined {
  let nth = 0;
  for (const board of boards) {
    if (isLinkTo(link, board.fingerprint) && ++nth === link.nth) return board;
  }
}

/** If a link is for no board, the one that it was most likely meant for. */
export function boardMissedBy(link: BoardLink): PageBoard | undefined {
  const all = [...boards];
  if (all.findLast((each) => each.isLoading) || boardFor(link)) return;
  const playable = all.filter((each) => each.size);
  return playable.find((each) => each.size === link.keys.size) ?? playable[0];
}
