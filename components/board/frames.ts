/** The longest stretch of time that one frame may cover. A stall does not become a burst. */
const LONGEST_FRAME_MS = 1000;

/** Animation frames for one element: only when asked for, and only while it can be seen. */
export class Frames {
  readonly #run: (milliseconds: number) => boolean;
  #seen = false;
  #wanted = false;
  #handle = 0;
  /** When the frame before was, if this one follows on from it. */
  #before?: number;

  /** `run` returns whether it wants another frame. */
  constructor(run: (milliseconds: number) => boolean) {
    this.#run = run;
  }

  watch(element: Element, signal: AbortSignal): void {
    const observer = new IntersectionObserver((entries) => {
      this.#seen = entries.at(-1)!.isIntersecting;
      this.#restart();
    }, { rootMargin: "100px" });
    observer.observe(element);
    document.addEventListener("visibilitychange", () => this.#restart(), { signal });
    signal.onabort = () => {
      observer.disconnect();
      this.#seen = false;
      this.#restart();
    };
  }

  request(): void {
    this.#wanted = true;
    if (this.#seen && !document.hidden) this.#handle ||= requestAnimationFrame(this.#frame);
  }

  #restart(): void {
    cancelAnimationFrame(this.#handle);
    this.#handle = 0;
    this.#before = undefined;
    if (this.#wanted) this.request();
  }

  readonly #frame = (now: number) => {
    let more = false;
    try {
      // Requests made meanwhile are met by this frame's own painting.
      more = this.#run(Math.min(now - (this.#before ?? now), LONGEST_FRAME_MS));
    } finally {
      this.#handle = 0;
      this.#wanted = false;
    }
    this.#before = more ? now : undefined;
    if (more) this.request();
  };
}
