import { secretNameIn } from "@hermes-tabs/shared-protocol";
import type { Step } from "./format.ts";

/** A login's steps, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

const PASSWORD = /pass(?!code|phrase|port)|\bpwd?\b|kennwort|contraseña/i;
const NEW_PASSWORD = /new|confirm|repeat|retype|again|\bold|neu|wiederhol/i;
const SIGN_IN = /\b(sign|log)[ -]?(in|on)\b|anmeld|einloggen|connexion|se connecter|iniciar sesi/i;
const OTHER_PURPOSE = /sign ?up|regist|create|delete|remove|change|update|save|transfer|\bpay\b|lösch|speichern/i;
const ONE_TIME_CODE = /otp|2fa|mfa|one.?time|passcode|(verification|authentication).?code|^code/i;
const TOGGLE_ROLES = ["checkbox", "switch"];

function wordsOf(step: Step | undefined): string {
  if (!step || !("element" in step)) return "";
  const { name, text, label, field } = step.element;
  return [step.type === "input" && secretNameIn(step.value), name, text, label, field].filter(Boolean).join(" ");
}

function isSecretInput(step: Step | undefined): boolean {
  return step?.type === "input" && secretNameIn(step.value) !== undefined;
}

function isPlainInput(step: Step | undefined): boolean {
  return step?.type === "input" && !isSecretInput(step);
}

function isToggle(step: Step | undefined): boolean {
  return step?.type === "input" && TOGGLE_ROLES.includes(step.element.role ?? "");
}

function isPress(step: Step | undefined): boolean {
  return step?.type === "key" || (step?.type === "click" && !step.gesture);
}

function startOf(steps: Step[], password: number, earliest: number): number | undefined {
  const at = (index: number): Step | undefined => (index >= earliest ? steps[index] : undefined);
  let start = password;
  while (isPlainInput(at(start - 1))) start--;
  const names = steps.slice(start, password).filter((step) => !isToggle(step)).length;
  // A form with more than a name and a company is there for something else.
  if (names > 2 || isSecretInput(at(start - 1))) return undefined;
  const hasFirstPage =
    names === 0 && isPress(at(start - 1)) && isPlainInput(at(start - 2)) && !isPlainInput(at(start - 3));
  const mayBeName = /user|mail|login|account|identif|benutzer|phone/i.test(wordsOf(at(start - 2)));
  if (hasFirstPage && mayBeName) start -= 2;
  return at(start - 1)?.type === "click" && SIGN_IN.test(wordsOf(at(start - 1))) ? start - 1 : start;
}

function endOf(steps: Step[], password: number, isOfSignInForm: (index: number) => boolean): number | undefined {
  let send = password + 1;
  while (isPlainInput(steps[send])) send++;
  if (!isPress(steps[send]) || (steps[send]?.type === "click" && OTHER_PURPOSE.test(wordsOf(steps[send]))))
    return undefined;
  let end = send + 1;
  const isCode = (index: number): boolean =>
    isSecretInput(steps[index]) && (isOfSignInForm(index) || ONE_TIME_CODE.test(wordsOf(steps[index])));
  if (!isCode(end)) return end;
  while (isCode(end) || isToggle(steps[end])) end++;
  // Some forms go off by themselves with the last digit.
  const sendsCode =
    steps[end]?.type === "key" || /verif|confirm|continue|submit|next|weiter|bestätig|prüf/i.test(wordsOf(steps[end]));
  return isPress(steps[end]) && (sendsCode || SIGN_IN.test(wordsOf(steps[end]))) ? end + 1 : end;
}

/** The runs of steps that sign in. `isOfSignInForm` adds what the recorder saw to what the fields' names suggest. */
export function findLogins(steps: Step[], isOfSignInForm: (index: number) => boolean = () => false): Span[] {
  const spans: Span[] = [];
  for (const [index, step] of steps.entries()) {
    const earliest = spans.at(-1)?.end ?? 0;
    if (index < earliest || step.type !== "input" || !isSecretInput(step) || step.masked) continue;
    const words = wordsOf(step);
    if (!isOfSignInForm(index) && (!PASSWORD.test(words) || NEW_PASSWORD.test(words))) continue;
    const [start, end] = [startOf(steps, index, earliest), endOf(steps, index, isOfSignInForm)];
    if (start === undefined || end === undefined) continue;
    // A form in a popup begins in that tab.
    const own = steps.findIndex((each, at) => at >= start && each.tab === step.tab);
    if (steps.slice(own, end).every((each) => each.tab === step.tab)) spans.push({ start: own, end });
  }
  return spans;
}
