import { html, type ReactiveControllerHost } from "lit";
import { scormPackage } from "../../packing/scorm-package.ts";
import { fileNameOf } from "../../src/base/file-name.ts";
import { courseLink } from "../../src/course/course-link.ts";
import { formatCourse, type LoadedCourse } from "../../src/course/load-course.ts";
import { writeClipboard } from "../shared/clipboard.ts";
import { download } from "../shared/download.ts";
import { languageOptions } from "../shared/language-options.ts";
import { loadLanguage } from "../shared/load-language.ts";
import type { Sheet } from "./paper.ts";

const LONGEST_IN_CHAT = 2000;

/** The ways to give a course to a class: a link, a SCORM package and paper. */
export class Handouts {
  /** Blank leaves the choice to each pupil. */
  lang = "";
  readonly #host: ReactiveControllerHost;
  readonly #print: (sheet: Sheet) => void;
  #course?: LoadedCourse;
  #address = "";
  #notice = "";

  constructor(host: ReactiveControllerHost, print: (sheet: Sheet) => void) {
    this.#host = host;
    this.#print = print;
  }

  /** `page` is the site's own page for the course, if it has one. */
  render(course: LoadedCourse, page?: string) {
    if (course !== this.#course) this.#follow(course, page);
    const link = this.#link;
    return html`
      <label>Language
        <select @change=${this.#setLanguage}>
          <option value="">Each pupil chooses</option>
          ${languageOptions(this.lang)}
        </select>
      </label>
      <div class="ways">
        <div class="card">
          <h3>As a link</h3>
          <p>Pupils need no account. Each hands in one link with all of their answers.</p>
          <input readonly aria-label="The link for your class" .value=${link}
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>
          <p ?hidden=${link.length <= LONGEST_IN_CHAT}>This link is too long for some chat programs.
            Send it by mail, or put it behind a word in a document.</p>
          <div class="actions">
            <button class="button primary" @click=${this.#copy}>Copy link</button>
            <a class="button" href=${link} target="_blank">Try it</a>
          </div>
        </div>
        <div class="card">
          <h3>On a school platform</h3>
          <p>For Moodle and others that take SCORM 1.2.
            The platform keeps each pupil's place and score.</p>
          <div class="actions">
            <button class="button" @click=${() => this.#pack(course)}>Save SCORM zip</button>
            <button class="button" @click=${() => saveFile(course)}>Save course file</button>
          </div>
        </div>
        <div class="card">
          <h3>On paper</h3>
          <p>Each puzzle with blank grids to work in, and the answers on a sheet of their own.</p>
          <div class="actions">
            <button class="button" id="worksheet" @click=${() =>
              this.#print("worksheet")}>Worksheet</button>
            <button class="button" id="key" @click=${() => this.#print("key")}>Answer key</button>
          </div>
        </div>
      </div>
      <p class="state" role="status" .textContent=${this.#notice}></p>
    `;
  }

  get #link(): string {
    const address = this.#address;
    return address && this.lang
      ? `${address}${address.includes("#") ? "&" : "#"}lang=${this.lang}`
      : address;
  }

  async #follow(course: LoadedCourse, page?: string): Promise<void> {
    this.#course = course;
    this.#notice = "";
    const { href } = new URL(page ?? "course.html", location.href);
    this.#address = page ? href : "";
    if (page) return;
    const link = await courseLink(href, course);
    if (course !== this.#course) return;
    this.#address = link;
    this.#host.requestUpdate();
  }

  readonly #setLanguage = (event: Event) => {
    this.lang = (event.target as HTMLSelectElement).value;
    loadLanguage(this.lang);
    this.#tell("");
  };

  readonly #copy = async () => {
    const copied = await writeClipboard(this.#link);
    this.#tell(copied ? "Link copied." : "Select the link above, and copy it by hand.");
  };

  async #pack(course: LoadedCourse): Promise<void> {
    try {
      const zip = await scormPackage(course, fetchBuilt, this.lang);
      download(new Blob([zip.slice()], { type: "application/zip" }), fileName(course, ".zip"));
      this.#tell("Upload the zip to your platform as it is, as a SCORM package.");
    } catch (error) {
      this.#tell(`The package could not be made: ${(error as Error).message}.`);
    }
  }

  #tell(notice: string): void {
    this.#notice = notice;
    this.#host.requestUpdate();
  }
}

export function fileName({ title }: LoadedCourse, ending: string): string {
  return fileNameOf(title, "course") + ending;
}

function saveFile(course: LoadedCourse): void {
  const file = new Blob([formatCourse(course)], { type: "application/json" });
  download(file, fileName(course, ".json"));
}

async function fetchBuilt(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded`);
  return new Uint8Array(await response.arrayBuffer());
}
