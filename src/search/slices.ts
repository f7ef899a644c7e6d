/** Short enough to leave a page its frames. */
const SLICE_MS = 10;

/** Runs a search for one slice, or until `stop`. False once the search has ended. */
export function runSlice(search: Iterator<void>, stop: (now: number) => boolean): boolean {
  const end = performance.now() + SLICE_MS;
  while (!search.next().done) {
    const now = performance.now();
    if (now >= end || stop(now)) return true;
  }
  return false;
}

/**
 * Lets timers, input and painting have their turn. A timer would wait 4 ms, and a second in a
 * background tab. The channel is new each time: Node empties one port before it runs any timer,
 * and an open port keeps a process alive.
 */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      port2.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
