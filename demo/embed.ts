// The frame page: it shows the level in its fragment, and passes the element's events to its parent.
import type { AutomationGrid } from "../components/element.ts";
import { FRAME_WORDS } from "../components/shared/frame-words.ts";
import { loadLanguage } from "../components/shared/load-language.ts";
import { languageOf, speaker } from "../components/shared/words.ts";
import { PUZZLE_EVENTS } from "../src/game/events.ts";
import { keysFromFragment } from "../src/level/level-link.ts";

/** What the fragment may hold beside a level. Not `src`: a link should make no request. */
const OPTIONS = ["autoplay", "loop", "readonly", "tools", "controls", "save", "theme", "lang"];

/** The links that we write state these keys first, and end with `version` or `board`. */
const LACKS_END =
  /[#&]size=\d+x\d+&generations=[^&]+&(rule=[^&]+&)?edges=(?!.*&(version=1|board=))/;

const main = document.querySelector("main")!;

function tellParent(type: string, detail: unknown): void {
  // A frame cannot know its parent's origin, and the events hold nothing but the game.
  if (parent !== self) parent.postMessage({ type: `automation-grid:${type}`, detail }, "*");
}

function show(): void {
  // Mail and chat programs take a sentence's full stop or bracket into the link.
  const hash = location.hash.replace(/(&version=1)(\W|%[\dA-F]{2})+$/, "$1");
  const { board: _, ...keys } = keysFromFragment(hash);
  const options: Record<string, string> = {};
  for (const name of OPTIONS.filter((name) => name in keys)) {
    options[name] = keys[name];
    delete keys[name];
  }
  document.documentElement.dataset.theme = options.theme;
  document.documentElement.lang = options.lang || "en";
  if (options.lang) loadLanguage(options.lang);

  // An author may have typed a frame's address, but a link that is opened was copied.
  const seemsCut = parent === self && LACKS_END.test(hash);
  const grid = gridOf(keys, options);
  const say = speaker(FRAME_WORDS, grid);
  const note = document.createElement("p");
  note.setAttribute("role", "alert");
  note.dir = "auto";
  // The board updates when its language arrives, and these words follow it.
  grid.addController({
    hostUpdated() {
      document.title = keys.label || say("frameTitle");
      note.lang = languageOf(grid).lang;
      // An alert is spoken each time that it is written.
      if (note.textContent !== say("linkCutShort")) note.textContent = say("linkCutShort");
    },
  });
  main.replaceChildren(...seemsCut ? [note] : [], grid);
}

function gridOf(keys: Record<string, string>, options: Record<string, string>): AutomationGrid {
  const grid = document.createElement("automation-grid");
  grid.linkKeys = keys;
  grid.classList.toggle("full", !/^(minimal|none)$/i.test(options.controls));
  for (const [name, value] of Object.entries(options)) grid.setAttribute(name, value);
  relay(grid);
  return grid;
}

function relay(grid: AutomationGrid): void {
  if (parent === self) return;
  for (const type of [...PUZZLE_EVENTS, "levelerror"] as const) {
    grid.addEventListener(type, ({ detail }) => tellParent(type, detail));
  }
  const { levelKeys } = grid.constructor as typeof AutomationGrid;
  grid.addEventListener("levelchange", ({ detail: { level } }) => {
    const { columns, rows } = level;
    tellParent("levelchange", { level: { columns, rows, ...levelKeys(level) } });
  });
}

addEventListener("hashchange", show);
show();
