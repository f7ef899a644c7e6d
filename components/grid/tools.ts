import { nothing } from "lit";
import { randomSeed } from "../../src/game/sandbox.ts";
import { isPuzzle } from "../../src/level/level.ts";
import { checkRule } from "../../src/level/read-board.ts";
import { readLevel } from "../../src/level/read-level.ts";
import { SMALLEST_COUNT } from "../../src/scene/scene.ts";
import { button } from "../board/controls.ts";
import { readClipboard } from "../shared/clipboard.ts";
import { ruleTool } from "../tools/rule.ts";
import { ruleNote, type Stamp, stampPicker } from "../tools/stamp.ts";
import { CellEditing } from "./cell-editing.ts";
import { copyPattern } from "./exchange.ts";
import type { Player } from "./player.ts";
import { handButtons } from "./tray.ts";

/** What the tools need that only the element can do. */
export interface ElementActions {
  copyLink(): void;
  paste(text: string): void;
}

/** The tools that an author has named, in a fixed order. Those that cannot work here are left out. */
export function toolsFor(player: Player, actions: ElementActions, names = "all"): unknown[] {
  const { game, say, host, editing } = player;
  const editable = !host.isReadonly();
  const sandbox = !isPuzzle(game.level);
  const isFree = sandbox && editable;
  const paste = async () => {
    const text = await readClipboard();
    if (text === undefined) player.tell(say("pasteByKey"));
    else actions.paste(text);
  };
  const save = (format: "png" | "gif") => {
    player.pictures.save(format).catch((error) => player.refuse(error));
  };
  const fill = () => player.attempt(() => game.setSeed(randomSeed(game.level, Math.random)));

  const tools = {
    explain: () => editable && modeButton(player, "explain"),
    changes: () => modeButton(player, "changes"),
    counts: () => modeButton(player, "counts"),
    draw: () => editable && modeButton(player, "draw"),
    stamp: () => isFree && editing instanceof CellEditing && stampTool(player, editing),
    random: () => isFree && !game.level.pieces && button(say("random"), fill, { part: "random" }),
    paste: () => isFree && button(say("paste"), paste, { part: "paste" }),
    copy: () => sandbox && copyButtons(player),
    link: () => editable && button(say("link"), actions.copyLink, { part: "link" }),
    picture: () => button(say("picture"), () => save("png"), { part: "picture" }),
    gif: () => button(say("gif"), () => player.refusesToReveal() || save("gif"), { part: "gif" }),
    // Either of those two brings it.
    "picture gif": () => player.pictures.widthPicker(),
    fullscreen: () => host.element.ownerDocument.fullscreenEnabled && fullScreenButton(player),
    keys: () => keysButton(player),
    rules: () =>
      isFree &&
      ruleTool(say, game.level.rule, (name) => player.attempt(() => changeRule(player, name))),
  };
  const wanted = names.toLowerCase().split(/\W+/);
  const isWanted = (name: string) => wanted.includes(name) || wanted.includes("all");
  return Object.entries(tools)
    .filter(([names]) => names.split(" ").some(isWanted))
    .map(([, build]) => build())
    .filter(Boolean);
}

function copyButtons(player: Player) {
  const { game, say } = player;
  return [
    button(say("copyRle"), () => copyPattern(player, "rle")),
    button(say("copyPlaintext"), () => copyPattern(player, "plaintext")),
    game.level.edges === "open"
      ? button(say("copyMacrocell"), () => copyPattern(player, "macrocell"))
      : nothing,
  ];
}

function modeButton(player: Player, name: "explain" | "changes" | "counts" | "draw") {
  const { modes, say } = player;
  const toggle = () => {
    if (name !== "draw" && !modes[name] && player.refusesToReveal()) return;
    modes[name] = !modes[name];
    if (name === "explain" || name === "draw") player.explained = undefined;
    const { view, width } = player.host.board.camera;
    const isCramped = name === "counts" && modes.counts && width / view.width < SMALLEST_COUNT;
    player.tell(isCramped ? say("zoomForCounts") : "");
  };
  return button(say(name), toggle, { part: name, pressed: modes[name] });
}

function keysButton({ modes, say, host }: Player) {
  const toggle = () => {
    modes.keys = !modes.keys;
    host.update();
  };
  return button(say("showKeys"), toggle, { part: "show-keys", pressed: modes.keys });
}

function fullScreenButton({ say, host: { element } }: Player) {
  const toggle = () => {
    if (element.matches(":fullscreen")) return element.ownerDocument.exitFullscreen();
    return element.requestFullscreen();
  };
  return button(say("fullScreen"), toggle, {
    part: "fullscreen",
    pressed: element.matches(":fullscreen"),
  });
}

function stampTool(player: Player, editing: CellEditing) {
  const { say } = player;
  const take = (stamp?: Stamp) => {
    editing.stamp = stamp;
    player.backToEditing();
    if (stamp) player.tell(ruleNote(say, stamp, player.game.level.rule.name));
  };
  return [stampPicker(say, editing.stamp, take), handButtons(player)];
}

function changeRule({ game }: Player, name: string): void {
  const { level, generation, playing } = game;
  const { rule } = readLevel({ rule: name });
  checkRule(rule, level);
  game.setRule(rule);
  // The reader is watching what the rule does, so they keep their place.
  game.show(generation);
  if (playing) game.play();
}
