// The panel that the author leaves with a snippet or a file from.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { LAYERS } from "../../../src/authoring/draft.ts";
import { orFault } from "../../../src/base/error.ts";
import type { Level } from "../../../src/level/level.ts";
import { button } from "../../board/controls.ts";
import { progressChip } from "../../playback/transport.ts";
import { type Editor, FORMS } from "../context.ts";
import {
  copySnippet,
  type FileKind,
  frameTitleOf,
  ingredientsOf,
  receiptOf,
  saveFile,
  siteOf,
  snippetOf,
} from "../saving.ts";
import type { Session } from "../session.ts";
import { choices, text } from "./controls.ts";
import { optionField } from "./fields.ts";

/** The snippet for more cells than this takes too long to write and lay out on every edit. */
const MOST_CELLS_SHOWN = 5000;

export function publishingPanel(editor: Editor) {
  const { session, panels, host } = editor;
  const { say, verdict: { status }, publication: { level } } = session;
  const { form } = panels;
  const site = siteOf(editor);
  if (!site) {
    const fault = say("badSite", { site: host.site ?? "" });
    return html`<p class="fault" role="alert" .textContent=${fault}></p>`;
  }
  const receipt = receiptOf(editor);
  const isFaulty = status === "faulty";
  const isFolded = cellsIn(level) > MOST_CELLS_SHOWN && receipt !== say("copySelected");
  const snippet = isFaulty || isFolded ? "" : shownSnippet(editor, site);
  const { advice, isReady } = adviceOf(session);
  const copyLabel = say(isReady || isFaulty ? "copyForm" : "copyAnyway");
  const file = form === "tag" ? "automation-grid.js" : "embed.html";
  return html`
    ${formPicker(editor)}
    <label class="note" for="snippet" .textContent=${say(`${form}About`)}></label>
    <textarea id="snippet" class="code" part="snippet" rows="4" dir="ltr" readonly
      aria-describedby="advice" placeholder=${isFolded ? say("snippetFolded") : nothing}
      .value=${snippet}></textarea>
    ${form === "tag" ? nothing : html`<div class="fields">${optionField(session, "theme")}</div>`}
    <p id="advice" part="advice" class=${isReady ? "advice" : "advice warning"}
      .textContent=${advice}></p>
    <div class="row actions" role="group" aria-labelledby="advice">
      ${button(copyLabel, () => copySnippet(editor, site), { part: "copy", off: isFaulty })}
      ${fileButtons(editor)}${pictureProgress(editor)}
    </div>
    <p class="receipt" part="receipt" role="status" .textContent=${receipt}></p>
    <p class="note" .textContent=${isLocal(site) ? say("localSite", { file }) : ""}></p>
  `;
}

/** It is written again only when it has changed, since that reads every cell of the board. */
function shownSnippet(editor: Editor, site: URL) {
  return guard([...ingredientsOf(editor), site.href, frameTitleOf(editor)], () => {
    const snippet = orFault(() => snippetOf(editor, site));
    return typeof snippet === "string" ? snippet : "";
  });
}

function formPicker({ session: { say, update }, panels }: Editor) {
  return choices({
    name: "forms",
    label: say("forms"),
    values: FORMS,
    picked: panels.form,
    pick: (picked) => {
      panels.form = picked;
      update();
    },
    show: (each) => text(say(`${each}Form`)),
  });
}

function adviceOf({ draft, plan: { level }, verdict: { status }, say }: Session) {
  if (draft.kind === "figure" && status === "sandbox") {
    const isReady = cellsIn(level) > 0;
    return { isReady, advice: say(isReady ? "figureAdvice" : "emptyAdvice") };
  }
  const isReady = status === "winnable";
  return {
    isReady,
    advice: say(isReady && level.seedIsAnswer ? "answerAdvice" : `${status}Advice`),
  };
}

/** While a setting is at fault there is no level, but the draft itself can still be saved. */
function fileButtons(editor: Editor) {
  const { draft, verdict: { status }, say } = editor.session;
  const off = status === "faulty";
  const saver = (kind: FileKind) => () => saveFile(editor, kind);
  return [
    button(say(off ? "saveDraft" : "saveFile"), saver(off ? "draft" : "level"), { part: "file" }),
    button(say(draft.kind === "figure" ? "saveSvg" : "saveImage"), saver("svg"), {
      part: "picture",
      off,
    }),
    draft.kind === "puzzle" ? nothing : [
      button(say("savePng"), saver("png"), { part: "png", off }),
      button(say("saveGif"), saver("gif"), { part: "gif", off }),
    ],
  ];
}

function pictureProgress({ session: { say, update }, panels: { pictureSlot } }: Editor) {
  if (!pictureSlot.busy) return nothing;
  return progressChip(say, say("drawingPicture"), pictureSlot.progress, () => {
    pictureSlot.cancel();
    update();
  });
}

/** A zone is written as a few rectangles, however many cells it has. */
function cellsIn(level: Level): number {
  const sets = LAYERS.filter((key) => key !== "zone").map((key) => level[key]);
  return [...sets, level.seedOutside, level.fixedOutside]
    .reduce((sum, cells) => sum + (cells?.size ?? 0), 0);
}

function isLocal({ protocol, hostname }: URL): boolean {
  return protocol === "file:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
