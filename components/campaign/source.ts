import type { ReactiveController, ReactiveElement } from "lit";
import { LevelError, orFault } from "../../src/base/error.ts";
import { fetchText } from "../shared/fetch-text.ts";
import { type Course, courseOfLevels, parseCourse, readCourse } from "../../src/course/course.ts";
import { chaptersOfLinks } from "../shared/course-links.ts";
import type { CampaignSay } from "./words.ts";

type Host = ReactiveElement & { src?: string | null; levels?: unknown };

/** A course, and the address that its URLs are relative to. */
export interface Found {
  course: Course;
  base: string;
}

/** Finds an element's course: in the file at `src`, or else in `levels`, or else in its links. */
export class CourseSource implements ReactiveController {
  readonly #host: Host;
  readonly #say: CampaignSay;
  readonly #children = new MutationObserver(() => this.#host.requestUpdate());
  /** What was asked for, as text: frameworks pass a new array on every render. */
  #asked?: string;
  #found?: Found | LevelError;
  #request?: AbortController;

  constructor(host: Host, say: CampaignSay) {
    this.#host = host;
    this.#say = say;
    host.addController(this);
  }

  hostConnected(): void {
    const everything = { childList: true, subtree: true, characterData: true };
    this.#children.observe(this.#host, { ...everything, attributeFilter: ["href"] });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#children.disconnect();
  }

  /** The same object until the course changes, and undefined while it is on its way. */
  read(): Found | LevelError | undefined {
    const host = this.#host;
    const { levels } = host;
    const src = host.src?.trim();
    if (!src && !levels && document.readyState === "loading") {
      // The parser may not have reached the last link yet.
      addEventListener("DOMContentLoaded", () => host.requestUpdate(), { once: true });
      return;
    }
    const list = src ? undefined : levels || chaptersOfLinks(host);
    const asked = JSON.stringify([src, list]);
    if (asked === this.#asked) return this.#found;
    this.#asked = asked;
    this.#found = undefined;
    this.#request?.abort();
    if (src) this.#fetch(src);
    else {
      this.#found = orFault(() => {
        const course = levels ? courseOfLevels(levels) : readCourse(list);
        return this.#checked(course, document.baseURI);
      });
    }
    return this.#found;
  }

  retry(): void {
    this.#asked = undefined;
    this.#host.requestUpdate();
  }

  async #fetch(src: string): Promise<void> {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const read = (text: string, url: string) => this.#checked(parseCourse(text), url);
    const found = await fetchText(src, read, { say: this.#say, signal })
      .catch((error: LevelError) => error);
    if (signal.aborted) return;
    this.#found = found;
    this.#host.requestUpdate();
  }

  #checked(course: Course, base: string): Found {
    if (!course.chapters.length) throw new LevelError("levels", this.#say("noLevels"));
    return { course, base };
  }
}
