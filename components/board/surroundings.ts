// What the page does to a canvas: where it puts it, how large, and whether it can be seen.
import { distanceOf, FAR, ON_SCREEN, watchDistance } from "../shared/distance.ts";

/** A board is painted when it is `near`, and time moves only when it is `seen`. */
export type Presence = "away" | "near" | "seen";

export interface Listener {
  presence(presence: Presence): void;
  /** Its size on the screen, or its font, may have changed. */
  resized(): void;
  printing(): void;
}

/** No event reports a transform or an opacity further up, so a board near the screen looks. */
const LOOK_EVERY_MS = 250;
const MOST_PIXELS = 4096;

/** Watches a canvas that is in its host, or is about to be. */
export function watchSurroundings(
  canvas: HTMLElement,
  host: Element,
  signal: AbortSignal,
  to: Listener,
): void {
  const document = host.ownerDocument;
  const window = document.defaultView;
  if (!window) return;
  let presence: Presence = "away";
  let size = "";
  let timer: number | undefined;

  const look = () => {
    // The host's distance is known before the canvas is in it, which saves the first picture a frame.
    const isAway = signal.aborted || document.hidden ||
      distanceOf(host) === FAR && distanceOf(canvas) === FAR;
    const isSeen = !isAway && distanceOf(canvas) === ON_SCREEN && !isInvisible(canvas);
    const now = isSeen ? "seen" : isAway ? "away" : "near";
    if (now !== presence) {
      window.clearInterval(timer);
      if (now !== "away") timer = window.setInterval(look, LOOK_EVERY_MS);
      to.presence(presence = now);
    }
    const before = size;
    if (now !== "away") size = `${pixelsOf(canvas)}`;
    if (before && size !== before) to.resized();
  };
  watchDistance(host, look, signal);
  watchDistance(canvas, look, signal);
  document.addEventListener("visibilitychange", look, { signal });
  document.fonts.addEventListener("loadingdone", () => to.resized(), { signal });
  window.addEventListener("beforeprint", () => to.printing(), { signal });
  const resizes = new window.ResizeObserver(() => {
    look();
    to.resized();
  });
  resizes.observe(canvas);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    look();
  });
}

let calm: MediaQueryList | undefined;

export function prefersCalm(): boolean {
  calm ??= matchMedia("(prefers-reduced-motion)");
  return calm.matches;
}

/** A slide that is not shown often stays in place, transparent. */
function isInvisible(element: Element): boolean {
  if (getComputedStyle(element).visibility !== "visible") return true;
  for (let at: Element | undefined = element; at; at = parentOf(at)) {
    if (getComputedStyle(at).opacity === "0") return true;
  }
  return false;
}

function parentOf(element: Element): Element | undefined {
  const root: Node & { host?: Element } = element.getRootNode();
  return element.assignedSlot ?? element.parentElement ?? root.host;
}

/** The device pixels that a canvas covers, with its edges snapped as the browser snaps them. */
export function pixelsOf(canvas: HTMLElement): [width: number, height: number] {
  const { clientWidth, clientHeight } = canvas;
  const { devicePixelRatio, scrollX, scrollY } = canvas.ownerDocument.defaultView ?? window;
  const box = canvas.getBoundingClientRect();
  // A box that is turned, or nearly shrunk away, says nothing of the size at which to draw.
  const scale = box.width / clientWidth;
  const isUpright = scale > 0.25 && Math.abs(box.height / scale - clientHeight) < 2;
  const [width, height] = isUpright ? [box.width, box.height] : [clientWidth, clientHeight];
  const density = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(width, height));
  const span = (from: number, length: number) =>
    Math.round((from + length) * density) - Math.round(from * density) || 1;
  return [span(box.x + scrollX, width), span(box.y + scrollY, height)];
}
