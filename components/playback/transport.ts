// The controls that move through time.
import { html, nothing } from "lit";
import { button, keepDrags, select } from "../board/controls.ts";
import { describeGeneration } from "./descriptions.ts";
import type { Playback } from "./playback.ts";
import { readout, writeReadout } from "./readout.ts";
import { moveScrubber, scrubber } from "./scrubber.ts";
import type { PlaybackSay } from "./words.ts";

const SLOW_SPEEDS = [1, 2, 4, 8, 15, 30, 60];
/** The exponents of the faster speeds, from 10² up. */
const EXPONENTS = "²³⁴⁵⁶⁷⁸⁹";

/** One row: Play, the scrubber and the generation. `plain` leaves out the population and its plot. */
export function timeline(playback: Playback, { plain = false } = {}) {
  const classes = plain ? "timeline plain" : "timeline";
  return html`
    <div class=${classes} dir="ltr" @pointermove=${keepDrags} @touchmove=${keepDrags}>
      ${playButton(playback)}${scrubber(playback, { plain })}${readout(playback)}
    </div>
  `;
}

export function playButton(playback: Playback) {
  const { game: { playing }, say } = playback;
  return button(say(playing ? "pause" : "play"), () => playback.playOrPause(), {
    part: "play",
    key: "P",
    icon: playing ? "M7 5.5h3.5v13H7zm6.5 0H17v13h-3.5z" : "M8.5 5v14l11-7z",
  });
}

/** Moves the timeline to the generation on show. Playback calls it in place of a Lit update. */
export function showPlayhead(root: ParentNode, playback: Playback): void {
  if (!root.querySelector(".timeline")) return;
  const text = describeGeneration(playback.say, playback.game);
  moveScrubber(root, playback, text);
  writeReadout(root, text);
}

export function rewindButton(playback: Playback) {
  const { say } = playback;
  return button(say("rewind"), () => playback.go(0), {
    part: "rewind",
    key: "R",
    lineIcon: "M5 6v12M13 7l-5 5 5 5M19 7l-5 5 5 5",
  });
}

export function stepBackButton(playback: Playback) {
  const { say, game } = playback;
  return button(say("stepBack"), () => playback.go(game.generation - 1), {
    part: "step-back",
    key: ",",
    lineIcon: "M12 7l-6 5 6 5zM17 7v10",
  });
}

export function stepForwardButton(playback: Playback) {
  const { say, game } = playback;
  return button(say("stepForward"), () => playback.go(game.generation + 1), {
    part: "step-forward",
    key: ".",
    lineIcon: "M12 7l6 5-6 5zM7 7v10",
  });
}

/** The speeds go up in powers of ten, as far as the run is long enough to show them. */
export function speedPicker({ say, game }: Playback) {
  const { speed, level } = game;
  const powers = [...EXPONENTS].map((_, i) => 10 ** (i + 2));
  const offered = [...SLOW_SPEEDS, ...powers.filter((power) => power < level.generations)];
  const speeds = [...new Set([...offered, level.speed, speed])].sort((a, b) => a - b);
  const nameOf = (n: number) => {
    const exponent = n > 100 && EXPONENTS[powers.indexOf(n)];
    return say("perSecond", { n: exponent ? `10${exponent}` : n });
  };
  const options = speeds.map((n) => [n, nameOf(n)] as const);
  return select("speed", say("speed"), options, speed, (n) => game.speed = n);
}

/** While a far generation is being computed: how far that has come, and a way out. */
export function jumpProgress(playback: Playback) {
  const { say, game, host } = playback;
  const { sought, generation, playing } = game;
  if (sought === generation || playing) return nothing;
  const cancel = () => {
    playback.go(generation);
    // The button goes, and would take the focus with it.
    host.board.focus();
  };
  return progressChip(say, say("goingTo", { g: sought }), game.progress, cancel);
}

export function progressChip(
  say: PlaybackSay,
  label: string,
  done: number | undefined,
  cancel: () => void,
) {
  const bar = html`<progress value=${done || nothing}></progress>`;
  return html`
    <div class="chip progress" part="progress">
      <label><span .textContent=${label}></span>${bar}</label>
      ${button(say("cancel"), cancel, { part: "cancel" })}
    </div>
  `;
}
