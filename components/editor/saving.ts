// What the author takes away: snippets and files.
import { formatDraft } from "../../src/authoring/saved-draft.ts";
import * as snippets from "../../src/authoring/snippets.ts";
import { LevelError } from "../../src/base/error.ts";
import { fileNameOf } from "../../src/base/file-name.ts";
import { formatLevelFile } from "../../src/level/level-file.ts";
import { pictureOf } from "../board/pictures.ts";
import { sentences } from "../playback/descriptions.ts";
import { writeClipboard } from "../shared/clipboard.ts";
import { download } from "../shared/download.ts";
import { type Editor, find } from "./context.ts";
import { wordIn } from "./names.ts";

export type FileKind = "level" | "draft" | "svg" | "png" | "gif";

const EXTENSIONS = { level: "json", draft: "draft.json", svg: "svg", png: "png", gif: "gif" };

/** The folder that serves the widget and the frame page: the page's own, unless it names another. */
export function siteOf({ host: { site } }: Editor): URL | undefined {
  try {
    return new URL(site?.trim().replace(/([^/])$/, "$1/") || ".", document.baseURI);
  } catch {
    return undefined;
  }
}

/** Throws a `LevelError` if the cells are too many to write. */
export function snippetOf(editor: Editor, site: URL): string {
  const { session: { publication }, panels: { form } } = editor;
  if (form === "tag") return snippets.formatTag(publication, site);
  if (form === "link") return snippets.formatLink(publication, site);
  return snippets.formatFrame(publication, site, frameTitleOf(editor));
}

export function frameTitleOf({ session: { say, draft } }: Editor): string {
  return wordIn(say, draft, "frameTitle") ?? "";
}

/** What came of the last copy or download, for as long as another would give the same. */
export function receiptOf(editor: Editor): string {
  const { receipt } = editor.panels;
  const now = ingredientsOf(editor);
  return receipt?.of.every((part, i) => part === now[i]) ? receipt.message : "";
}

/** All that a snippet is made of, but for its words. A search changes it as an edit does. */
export function ingredientsOf({ session, panels, host }: Editor): unknown[] {
  const { budget, par, proved, solution } = session.publication.level;
  return [session.draft, panels.form, host.site, budget, par, proved, solution];
}

export async function copySnippet(editor: Editor, site: URL): Promise<void> {
  const { session: { say }, host } = editor;
  const copying = async () =>
    say(await writeClipboard(snippetOf(editor, site)) ? "copied" : "copySelected");
  if (await reporting(editor, copying) !== say("copySelected")) return;
  await host.updateComplete;
  const box = find<HTMLTextAreaElement>(editor, "snippet");
  box?.focus();
  box?.select();
}

export function saveFile(editor: Editor, kind: FileKind): Promise<string> {
  const { draft, plan: { level }, say } = editor.session;
  const name = `${fileNameOf(level.label, draft.kind)}.${EXTENSIONS[kind]}`;
  const lost = kind === "level" ? Object.keys(draft.options) : [];
  return reporting(editor, async () => {
    download(await fileOf(editor, kind), name);
    return sentences(
      say("savedAs", { name }),
      lost.length > 0 && say("notInFile", { names: lost }),
    );
  });
}

async function reporting(editor: Editor, act: () => Promise<string>): Promise<string> {
  const of = ingredientsOf(editor);
  const message = await act().catch((error) => {
    if (error instanceof LevelError) return error.message;
    throw error;
  });
  editor.panels.receipt = { message, of };
  editor.session.update();
  return message;
}

function fileOf(editor: Editor, kind: FileKind): Blob | Promise<Blob> {
  const { session: { draft, publication, update }, drawing, panels, theme } = editor;
  const json = { type: "application/json" };
  if (kind === "draft") return new Blob([formatDraft(draft)], json);
  if (kind === "level") return new Blob([formatLevelFile(publication.level)], json);
  if (kind === "svg") {
    return new Blob([snippets.formatPicture(publication)], { type: "image/svg+xml" });
  }
  const generation = drawing.future.playback.game.generation || undefined;
  return pictureOf(theme.read(), publication.level, panels.pictureSlot, {
    format: kind,
    generation,
    onSlice: update,
  });
}
