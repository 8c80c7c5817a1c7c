import { LOCK_SECRETS_EVENT, WAS_PASSWORD_EVENT } from "../../common/content-events.ts";
import { hasSecretName, SECRET_AUTOCOMPLETE } from "../../common/secret-markup.ts";
import { askContentScript } from "../dom/content-script.ts";
import { allElements, onRoot } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";

const TEXTLESS_TYPES = ["button", "submit", "reset", "image", "checkbox", "radio", "file", "range", "color"];
const WATCHED = { subtree: true, attributeFilter: ["type", "autocomplete"], attributeOldValue: true };

const everSecret = new WeakSet<Element>();
/** Some "show password" switches swap the input for a plain twin of the same id or name. */
const secretNames = new Set<string>();
const pastAttributes = new MutationObserver(noteChanges);

/** Some dropdowns ask for a new password only to keep autofill away. One that is ever masked is secret all the same. */
function asksForSecret(element: Element, autocomplete: string): boolean {
  const shunsAutofill = element.role === "combobox" && autocomplete.trim().toLowerCase() === "new-password";
  return SECRET_AUTOCOMPLETE.test(autocomplete) && !shunsAutofill;
}

function noteChanges(records: MutationRecord[]): void {
  for (const { target, attributeName, oldValue } of records) {
    const was = oldValue ?? "";
    const wasSecret =
      attributeName === "type" ? was.toLowerCase() === "password" : asksForSecret(target as Element, was);
    if (wasSecret) markSecret(target as Element);
  }
}

function namesOf(element: Element): string[] {
  return ["id", "name"].flatMap((attribute) => element.getAttribute(attribute) || []);
}

export function markSecret(element: Element): void {
  everSecret.add(element);
  for (const name of namesOf(element)) secretNames.add(name);
}

export function watchSecrets(): void {
  pastAttributes.observe(document, WATCHED);
  onRoot((root) => pastAttributes.observe(root, WATCHED));
}

export function isMasked(style: CSSStyleDeclaration): boolean {
  const masking = style.getPropertyValue("-webkit-text-security");
  return masking !== "none" && masking !== "";
}

function mirrorsHiddenPassword(input: HTMLInputElement): boolean {
  const passwords = input.value ? (input.getRootNode() as ParentNode).querySelectorAll("input[type=password]") : [];
  return [...passwords].some((twin) => (twin as HTMLInputElement).value === input.value && !isRendered(twin));
}

function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement) return !TEXTLESS_TYPES.includes(element.type);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}

/** Once secret, always secret. */
export function isSecret(element: Element): boolean {
  noteChanges(pastAttributes.takeRecords());
  if (everSecret.has(element)) return true;
  if (!takesText(element)) return false;
  const secret =
    asksForSecret(element, element.getAttribute("autocomplete") ?? "") ||
    isMasked(getComputedStyle(element)) ||
    (element instanceof HTMLInputElement &&
      (element.type === "password" ||
        hasSecretName(element) ||
        namesOf(element).some((name) => secretNames.has(name)) ||
        askContentScript(element, WAS_PASSWORD_EVENT) ||
        mirrorsHiddenPassword(element)));
  if (secret) markSecret(element);
  return secret;
}

export function holdsValue(field: Element): boolean {
  return Boolean("value" in field ? field.value : field.textContent);
}

export function secretFields(): Element[] {
  return allElements().filter((element) => element.matches("input,textarea,[contenteditable]") && isSecret(element));
}

export interface SecretState {
  filled: boolean;
  shown: boolean;
}

export function secretState(): SecretState {
  const fields = secretFields();
  return { filled: fields.some(holdsValue), shown: fields.some(isRendered) };
}

/** From now on nobody can enter a secret in this page or those that it reaches. False where that cannot be ensured. */
export function lockSecrets(): boolean {
  return askContentScript(window, LOCK_SECRETS_EVENT);
}
