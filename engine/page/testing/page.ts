import { REF_MARK } from "../../common/bridge.ts";
import { idOf } from "../dom/ids.ts";

/** Replaces the body of the test's own document. Scripts run, and declarative shadow roots are attached. */
export function setPage(html: string): void {
  document.body.replaceWith(document.createElement("body"));
  document.body.setHTMLUnsafe(html);
  // A script that was parsed from a string never runs, but a copy of it does.
  for (const inert of document.body.querySelectorAll("script"))
    inert.replaceWith(Object.assign(document.createElement("script"), { text: `{${inert.text}}` }));
  scrollTo(0, 0);
}

export function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`Nothing on the test's page matches ${selector}.`);
  return found;
}

/** The id by which the functions of `api.ts` take an element. */
export function idAt(selector: string): number {
  return idOf(element(selector));
}

/** Writes each ref as `[ref]`, since the numbers depend on the tests that ran before. */
export function plainRefs(text: string): string {
  return text.replace(new RegExp(`${REF_MARK}\\d+`, "g"), "ref");
}
