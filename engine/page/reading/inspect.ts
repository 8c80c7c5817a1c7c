import { joinAdvice } from "@hermes-tabs/shared-protocol";
import { type Advice, advise } from "@hermes-tabs/shared-protocol/advice";
import { quote } from "@hermes-tabs/shared-protocol/text";
import { frameIdOf } from "../dom/frames.ts";
import { type Box, boxOf } from "../dom/geometry.ts";
import { elementOf, idOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { isShown } from "../dom/visibility.ts";
import { isControlRole, isEditor, roleOf } from "../elements/roles.ts";
import { isMasked, isSecret, secretFields } from "../elements/secrets.ts";
import { probeField } from "../fields/probe.ts";
import { lineFor } from "../outline/describe.ts";
import { formatLine } from "../outline/line.ts";
import { queryElements } from "./select.ts";

export interface Inspection {
  /** The element's line in the outline. */
  line: string;
  facts: (Advice | string)[];
  /** In this document's viewport. Null for an element that is not shown. */
  box: Box | null;
  /** Set on a frame's element, of which nothing may be told if the frame is blocked. */
  frameId?: string;
}

const MAX_ATTRIBUTES = 40;
const MAX_VALUE_CHARS = 300;
const MAX_NAME_CHARS = 200;
/** A page can mirror a secret into any other attribute of its field, in any encoding. */
const TOLD_OF_SECRETS = /^(id|class|type|name|role|autocomplete|placeholder|aria-label|(min|max)length|required)$/;
/** A shorter secret is in too many attributes by chance, and which ones would give it away. */
const MIN_CONTAINED_CHARS = 4;

type Censor = (value: string) => string;

function createCensor(): Censor {
  const secrets = secretFields()
    .flatMap((field) => ["value" in field ? String(field.value) : field.textContent, field.getAttribute("value")])
    .flatMap((secret) =>
      secret ? [secret, encodeURIComponent(secret.toWellFormed()), quote(secret).slice(1, -1)] : [],
    );
  return (value) =>
    secrets.some((secret) => (secret.length < MIN_CONTAINED_CHARS ? value === secret : value.includes(secret)))
      ? "(withheld)"
      : quote(value, MAX_VALUE_CHARS);
}

/** Names are the page's too, and stand outside quotes only if they can pass for nothing else. */
function plainName(name: string): string {
  return /^[a-z-][a-z\d:.-]{0,59}$/i.test(name) ? name : quote(name, 60);
}

function tagOf(element: Element, censor: Censor): string {
  const holdsSecret = isSecret(element) || isMasked(getComputedStyle(element));
  const attributes = element.getAttributeNames().map((name) => {
    const value = element.getAttribute(name);
    if (!value) return plainName(name);
    // `srcdoc` is a whole document, secret fields included.
    const withheld = name === "srcdoc" || (holdsSecret && !TOLD_OF_SECRETS.test(name));
    return `${plainName(name)}=${withheld ? "(withheld)" : censor(value)}`;
  });
  const rest = attributes.length > MAX_ATTRIBUTES ? [`(${attributes.length - MAX_ATTRIBUTES} more)`] : [];
  return `<${[plainName(element.localName), ...attributes.slice(0, MAX_ATTRIBUTES), ...rest].join(" ")}>`;
}

function stylesOf(element: Element, names: string[], censor: Censor): string {
  const style = getComputedStyle(element);
  const values = names.map((given) => {
    const name = given.trim().replace(/(?<!^--.*)(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const isProperty = CSS.supports(name, "initial");
    return `${plainName(name)}=${isProperty ? censor(style.getPropertyValue(name)) : "(no such property)"}`;
  });
  return `styles: ${values.join(" ")}`;
}

function entryOf(element: Element): Advice | string | undefined {
  const role = roleOf(element);
  if (role === "file") return advise`field: takes files, by ${"file_upload"}`;
  if (!isControlRole(role) && !isEditor(element) && role !== "listbox") return undefined;
  try {
    const { kind, secret, suggests } = probeField(idOf(element));
    if (secret) return advise`field: secret; only the user can fill it (${"ask_user"})`;
    return joinAdvice(`field: ${kind}${suggests ? " with suggestions" : ""}; `, advise`${"form_input"} sets it`);
  } catch (error) {
    // No field, or a locked one, which its line says.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function inspectAll(elements: Element[], styles: string[]): Inspection[] {
  const censor = createCensor();
  return elements.map((element) => {
    const facts = [tagOf(element, censor), styles.length > 0 && stylesOf(element, styles, censor), entryOf(element)];
    return {
      line: formatLine(lineFor(element), MAX_NAME_CHARS),
      facts: facts.flatMap((fact) => fact || []),
      box: isShown(element) ? boxOf(element) : null,
      frameId: frameIdOf(element),
    };
  });
}

export function inspectElement(id: number, styles: string[]): Inspection[] {
  return inspectAll([elementOf(id)], styles);
}

export function inspectMatches(selector: string, from: number, count: number, styles: string[]): Inspection[] {
  return inspectAll(queryElements(selector).slice(from, from + count), styles);
}
