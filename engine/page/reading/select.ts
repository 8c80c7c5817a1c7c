import { advise } from "@hermes-tabs/shared-protocol/advice";
import { quote } from "@hermes-tabs/shared-protocol/text";
import { idOf, liveElement } from "../dom/ids.ts";
import { isOverlay } from "../dom/presence.ts";
import { Refusal } from "../dom/refusal.ts";
import { queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { secretFields } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { identify, type Named } from "../outline/identity.ts";

const MAX_LISTED = 10;

export function queryElements(selector: string): Element[] {
  // Frameworks mirror a field's value into its attribute, where selectors could guess it letter by letter.
  if (/\[[^\]]*(value|\\)[^\]]*=/i.test(selector) && secretFields().some((field) => field.getAttribute("value"))) {
    throw new Refusal("password_field", {
      cause: "A selector cannot test values while a secret field holds one.",
      next: "Use a ref, or select by another attribute.",
    });
  }
  try {
    return queryKnown(selector).filter((element) => !isOverlay(element));
  } catch {
    throw new Refusal("invalid_input", {
      cause: `The selector ${quote(selector, 120)} is not valid CSS.`,
      next: advise`Give one such as "#save" or "button[type=submit]", or use ${"find"} to search by words.`,
    });
  }
}

export interface Matches {
  count: number;
  first: { id: number; mention: string }[];
}

export function matchSelector(selector: string): Matches {
  const matches = queryElements(selector);
  const first = matches.slice(0, MAX_LISTED).map((element) => ({
    id: idOf(element),
    mention: mention(element) + (isShown(element) ? "" : " hidden"),
  }));
  return { count: matches.length, first };
}

/** Undefined unless exactly one element is meant. */
export function nameForPerson(idOrSelector: number | string): Named | undefined {
  const [only, other] = typeof idOrSelector === "number" ? [liveElement(idOrSelector)] : queryElements(idOrSelector);
  return only && !other ? identify(only).named : undefined;
}
