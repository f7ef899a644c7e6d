import type { ReactiveController, ReactiveElement } from "lit";
import { primaryLanguage, standardTag } from "../../src/base/languages.ts";
import { ENGLISH, type Values } from "../../src/base/template.ts";

/** Wording for some keys of a table: templates, or functions where a language needs more. */
export type Wording<Table> = {
  [Key in keyof Table]?: string | ((values: Values) => string);
};

type AnyWording = Wording<Record<string, string>>;

/** What a page, and each script in `lang/`, may set before or after our own script loads. */
interface PageWording {
  automationGridWords?: AnyWording;
  /** By language tag, in lower case. */
  automationGridLanguages?: Record<string, AnyWording>;
}

export type WordedElement = ReactiveElement & { words?: AnyWording | null };

/** Fired on the window by a script that has added a language. */
const LANGUAGE_ADDED = "automation-grid-language";
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

const page = globalThis as PageWording;

/** The language in force at an element: the nearest `lang`, through shadow roots, kept up to date. */
export class Language implements ReactiveController {
  readonly #host: WordedElement;
  readonly #observer = new MutationObserver(() => this.#read());
  readonly #update = () => this.#host.requestUpdate();
  #tag = ENGLISH;

  constructor(host: WordedElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The language that the page asks for, whether or not we have words in it. */
  get tag(): string {
    return this.#tag;
  }

  /** For the `lang` of what the element shows, which is English unless it was given other words. */
  get lang(): string {
    const reworded = this.#host.words || page.automationGridWords || this.#translation;
    return reworded ? this.#tag : ENGLISH;
  }

  /** For its `dir`. With no translation of ours in force, the page's own direction holds. */
  get dir(): "ltr" | "rtl" | undefined {
    if (!this.#translation) return undefined;
    return RIGHT_TO_LEFT.test(this.#tag) ? "rtl" : "ltr";
  }

  /** The element's own wording for a key, or else the page's, or else the language's. */
  find(key: string): AnyWording[string] {
    return this.#host.words?.[key] ?? page.automationGridWords?.[key] ?? this.#translation?.[key];
  }

  hostConnected(): void {
    for (let element: Element | undefined = this.#host; element; element = hostOf(element)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    }
    addEventListener(LANGUAGE_ADDED, this.#update);
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    removeEventListener(LANGUAGE_ADDED, this.#update);
  }

  get #translation(): AnyWording | undefined {
    const tag = this.#tag.toLowerCase();
    const languages = page.automationGridLanguages;
    return languages?.[tag] ?? languages?.[primaryLanguage(tag)];
  }

  #read(): void {
    const tag = standardTag(langAt(this.#host)) ?? ENGLISH;
    if (tag === this.#tag) return;
    this.#tag = tag;
    this.#update();
  }
}

function hostOf(element: Element): Element | undefined {
  return (element.getRootNode() as Partial<ShadowRoot>).host;
}

function langAt(element?: Element): string {
  if (!element) return ENGLISH;
  return element.closest("[lang]")?.getAttribute("lang") ?? langAt(hostOf(element));
}
