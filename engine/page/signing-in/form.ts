import { idOf } from "../dom/ids.ts";
import { blockingDialog } from "../dom/modal.ts";
import { allElements, closest, collapseSpace, contains } from "../dom/tree.ts";
import { isDecoy, isShown } from "../dom/visibility.ts";
import { fallbackName, givenName } from "../elements/names.ts";
import { isDisabled } from "../elements/roles.ts";
import { isMasked, isSecret } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { showsCaptcha } from "./captcha.ts";
import * as words from "./words.ts";

export interface LoginField {
  id: number;
  mention: string;
  secret: boolean;
  /** It holds a value, or shows one that the browser gives the page only after a click. */
  filled: boolean;
}

export interface LoginForm {
  username?: LoginField;
  password?: LoginField;
  /** One field, or one for each digit. */
  code: LoginField[];
  /** The page says that its code came by mail or message, so no key gives it. */
  codeWasSent: boolean;
  /** The name that the form holds already. */
  account: string;
  /** Required fields that are no part of a login, and empty. */
  unfilled: string[];
  button?: { id: number; disabled: boolean };
  /** The origin that the form says that it is sent to, if that is not its own. */
  sendsTo?: string;
}

export interface SignInPage {
  form?: LoginForm;
  captcha: boolean;
  /** It has next to nothing on it, as between two steps or after a refusal. */
  sparse: boolean;
  /** It is sparse, and says that a login was wrong. */
  complains: boolean;
}

type Input = HTMLInputElement;

const TEXT_TYPES = ["text", "email", "tel", "number", "password"];
const BUTTONS = "button,input[type=submit],input[type=image],input[type=button],[role=button]";
const HEADINGS = "h1,h2,h3,legend,[role=heading]";
const MIN_CODE_BOXES = 4;
const MAX_SPARSE_CHARS = 600;
const MAX_SPARSE_ELEMENTS = 300;

function isInSight(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const isAriaHidden = closest(element, (each) => each.ariaHidden === "true") !== undefined;
  const modal = blockingDialog();
  return (
    width > 1 &&
    height > 1 &&
    isShown(element) &&
    !isDecoy(element, isAriaHidden) &&
    (!modal || contains(modal, element))
  );
}

function wordsOf(field: Input): string {
  return [givenName(field), fallbackName(field), words.spelledOut(`${field.name} ${field.id}`)].join(" ");
}

function textOf(element: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: hidden messages and scripts must not count.
  return collapseSpace(element instanceof HTMLElement ? element.innerText : "");
}

function labelOf(button: Element): string {
  return givenName(button) || textOf(button) || fallbackName(button);
}

function asksFor(field: Input, token: string): boolean {
  return (field.getAttribute("autocomplete") ?? "").toLowerCase().split(/\s+/).includes(token);
}

function isCodeField(field: Input): boolean {
  const said = wordsOf(field);
  return !words.OTHER_CODE.test(said) && (asksFor(field, "one-time-code") || words.SURE_CODE.test(said));
}

/** One that a "show" switch has made plain is still secret. */
function isPasswordField(field: Input): boolean {
  if (isCodeField(field) || field.maxLength === 1 || /\bcc-/i.test(field.autocomplete)) return false;
  return (
    field.type === "password" ||
    isMasked(getComputedStyle(field)) ||
    (isSecret(field) && /pass(wor|wd|\b)/i.test(wordsOf(field)))
  );
}

function buttonsIn(scope: Element): Element[] {
  const listed =
    scope instanceof HTMLFormElement && scope.id ? document.querySelectorAll(`[form="${CSS.escape(scope.id)}"]`) : [];
  return [...allElements(scope), ...listed].filter(
    (each) => each.matches(BUTTONS) && isInSight(each) && !words.ASIDE.test(labelOf(each)),
  );
}

function isSubmit(button: Element): boolean {
  const { form, type } = button as Input;
  return Boolean(form) && (type === "submit" || type === "image");
}

/** The button that says so, else the one that Enter would press. */
function senderIn(scope: Element): Element | undefined {
  const buttons = buttonsIn(scope);
  const says = (pattern: RegExp) => (button: Element) =>
    pattern.test(labelOf(button)) && !words.OTHER_PURPOSE.test(labelOf(button));
  const ordered = [...buttons.filter(isSubmit), ...buttons];
  const fitting = (among: Element[]): Element | undefined =>
    among.find(says(words.SIGN_IN)) ?? among.find(says(words.GO_ON));
  return (
    fitting(buttons.filter(isSubmit)) ??
    buttons.find(isSubmit) ??
    fitting(ordered) ??
    buttons.find((each) => words.OTHER_PURPOSE.test(labelOf(each)))
  );
}

/** Its form or, where there is none, the nearest box that has a button to send it. */
function scopeOf(field: Input): Element {
  return (
    field.form ?? closest(field, (each) => each.localName === "form" || senderIn(each) !== undefined) ?? document.body
  );
}

/** What the form and its page say that they are for. */
function headlineOf(scope: Element): string {
  const headings = [...document.querySelectorAll(HEADINGS), ...scope.querySelectorAll(HEADINGS)].filter(isShown);
  const address = words.spelledOut(`${location.pathname} ${location.hash}`);
  return [document.title, address, ...headings.slice(0, 5).map(textOf)].join(" ");
}

function codeFieldsAmong(fields: Input[], headline: string): Input[] {
  const boxes = fields.filter((field) => field.maxLength === 1);
  if (boxes.length >= MIN_CODE_BOXES) return boxes;
  const marked = fields.filter(isCodeField);
  if (marked.length > 0) return marked.length >= MIN_CODE_BOXES ? marked : marked.slice(0, 1);
  const [only, other] = fields;
  if (!only || other || only.type === "password") return [];
  const said = wordsOf(only);
  const isAboutCodes = words.SURE_CODE.test(headline) || words.SIGN_IN.test(headline) || /verif/i.test(headline);
  return isAboutCodes && words.ANY_CODE.test(said) && !words.OTHER_CODE.test(said) ? [only] : [];
}

function usernameAmong(fields: Input[], password: Input | undefined): Input | undefined {
  const named = fields.filter((field) => words.ACCOUNT.test(wordsOf(field)) || field.type === "email");
  const marked = fields.find((field) => asksFor(field, "username"));
  return marked ?? named.at(-1) ?? (password && fields.length === 1 ? fields[0] : undefined);
}

function describeField(field: Input): LoginField {
  const filled = field.value !== "" || field.matches(":autofill");
  return { id: idOf(field), mention: mention(field), secret: isSecret(field), filled };
}

function foreignTarget(scope: Element, button: Element | undefined): string | undefined {
  // A field named "action" hides the form's own property.
  const action = button?.getAttribute("formaction") ?? (scope.localName === "form" ? scope.getAttribute("action") : "");
  const target = action ? URL.parse(action, document.baseURI) : null;
  return target?.protocol.startsWith("http") && target.origin !== origin ? target.origin : undefined;
}

/** Undefined unless these fields are for signing in. The rank is higher the more plainly they say so. */
function readForm(scope: Element, fields: Input[]): { scope: Element; form: LoginForm; rank: number } | undefined {
  const button = senderIn(scope);
  const label = button ? labelOf(button) : "";
  const headline = headlineOf(scope);
  const saysSignIn = words.SIGN_IN.test(label);
  if (words.OTHER_PURPOSE.test(label) && !saysSignIn) return undefined;
  const code = codeFieldsAmong(fields, headline);
  const [password, second] = fields.filter((field) => isPasswordField(field) && !code.includes(field));
  // Some sign-in forms ask for a new password only to keep autofill away.
  if (second || (password && asksFor(password, "new-password") && !saysSignIn)) return undefined;
  const rest = fields.filter((field) => field !== password && !code.includes(field));
  const isBefore = (field: Input): boolean => !password || fields.indexOf(field) < fields.indexOf(password);
  const name = usernameAmong(rest.filter(isBefore), password);
  if (!password && code.length === 0) {
    const isForSigningIn = saysSignIn || (name && asksFor(name, "username")) || words.SIGN_IN.test(headline);
    const isForMail = /newsletter|subscri|abonn|reset|zurücksetz/i.test(textOf(scope).slice(0, MAX_SPARSE_CHARS));
    if (!name || rest.length > 1 || !isForSigningIn || isForMail) return undefined;
  }
  const pageText = code.length > 0 ? textOf(document.body) : "";
  const held = name ?? (scope.querySelector("input[autocomplete~=username]") as Input | null);
  const form: LoginForm = {
    username: name && !(name.readOnly && name.value) ? describeField(name) : undefined,
    password: password && describeField(password),
    code: code.map(describeField),
    codeWasSent: words.SENT_TO_THEM.test(pageText) && !words.FROM_AN_APP.test(pageText),
    account: held && !isSecret(held) ? held.value : "",
    unfilled: rest.filter((field) => field !== name && field.required && !field.value).map(mention),
    button: button && { id: idOf(button), disabled: isDisabled(button) },
    sendsTo: foreignTarget(scope, button),
  };
  return { scope, form, rank: (password || code.length > 0 ? 2 : 0) + (saysSignIn ? 1 : 0) };
}

/** The document's sign-in form, as far as it shows one. Forms to sign up or to change a password are passed over. */
export function readSignInPage(): SignInPage {
  const elements = allElements();
  const inputs = elements.filter(
    (each): each is Input =>
      each instanceof HTMLInputElement && TEXT_TYPES.includes(each.type) && !each.disabled && isInSight(each),
  );
  const leads = inputs.filter((field) => inputs.length <= 10 || isPasswordField(field) || isCodeField(field));
  const forms = [...new Set(leads.map(scopeOf))].flatMap((scope) => {
    const fields = inputs.filter((field) => (field.form ? field.form === scope : contains(scope, field)));
    return readForm(scope, fields) ?? [];
  });
  const [best] = forms.sort((one, other) => other.rank - one.rank);
  const text = elements.length < MAX_SPARSE_ELEMENTS && document.body ? textOf(document.body) : undefined;
  const sparse = text !== undefined && text.length < MAX_SPARSE_CHARS;
  return {
    form: best?.form,
    captcha: (best !== undefined || sparse) && showsCaptcha(best?.scope),
    sparse,
    complains: sparse && words.COMPLAINT.test(text),
  };
}
