import { html } from "lit";
import { primaryLanguage } from "../../src/base/languages.ts";
import type { Course } from "../../src/course/course.ts";
import { keysFromFragment } from "../../src/level/level-link.ts";
import { languageOptions } from "../shared/language-options.ts";
import { loadLanguage } from "../shared/load-language.ts";
import { setInAddress } from "./address.ts";
import type { CampaignSay } from "./words.ts";

const GLOBE = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";

/** Lets the reader choose an element's language. */
export class LanguageMenu {
  readonly #host: HTMLElement;
  readonly #say: CampaignSay;
  #loaded?: string;

  constructor(host: HTMLElement, say: CampaignSay) {
    this.#host = host;
    this.#say = say;
  }

  /**
   * Takes the language in the page's address, or else the element's own, or else the reader's if
   * the course's text is in it, or else the course's.
   */
  follow({ lang = "", translations = {} }: Course): void {
    const offered = [lang, ...Object.keys(translations)].map(primaryLanguage);
    const readers = navigator.languages.find((tag) => offered.includes(primaryLanguage(tag)));
    this.#use(keysFromFragment(location.hash).lang || this.#host.lang || readers || lang);
  }

  render() {
    const choose = (event: Event) => {
      const { value } = event.target as HTMLSelectElement;
      // There it outlasts a reload, but does not stay on a shared device.
      setInAddress("lang", value);
      this.#use(value);
    };
    const options = languageOptions(primaryLanguage(this.#host.lang || "en"));
    return html`
      <label part="language">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d=${GLOBE} />
        </svg>
        <select aria-label=${this.#say("language")} @change=${choose}>${options}</select>
      </label>
    `;
  }

  #use(tag: string): void {
    if (tag !== this.#host.lang) this.#host.lang = tag;
    if (tag === this.#loaded) return;
    this.#loaded = tag;
    loadLanguage(tag);
  }
}
