// The real widget, made from the same attributes and children that the tag holds.
import { type Attributes, elementOf } from "../../src/authoring/snippets.ts";
import { LevelError, orFault } from "../../src/base/error.ts";
import type { Editor } from "./context.ts";

export function togglePreview(editor: Editor): void {
  const { session, drawing, panels } = editor;
  drawing.future.playback.game.pause();
  session.tell("");
  if (panels.preview) panels.preview = undefined;
  else startPreview(editor);
}

/** A figure's preview follows its draft. A play-test holds still, so an edit ends it. */
export function refreshPreview(editor: Editor): void {
  const { session, panels } = editor;
  if (!panels.preview || panels.preview.draft === session.draft) return;
  panels.preview = undefined;
  if (session.draft.kind === "figure") startPreview(editor);
  else session.notice = session.say("testEnded");
}

function startPreview({ session, panels, host }: Editor): void {
  const written = orFault(() => elementOf(session.publication));
  if (written instanceof LevelError) return session.tell(written.message);
  // A test must not leave progress behind.
  const { save: _, ...attributes } = written.attributes;
  const element = withAttributes(document.createElement("automation-grid"), attributes);
  for (const mark of written.marks) {
    element.append(withAttributes(document.createElement("automation-mark"), mark));
  }
  element.words = host.words;
  panels.preview = { element, draft: session.draft };
}

function withAttributes<Type extends Element>(element: Type, attributes: Attributes): Type {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "string" ? value : "");
  }
  return element;
}
