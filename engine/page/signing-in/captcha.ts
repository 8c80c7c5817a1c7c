import { closest, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { givenName } from "../elements/names.ts";

const WIDGETS = `.g-recaptcha,.h-captcha,.cf-turnstile,.frc-captcha,altcha-widget,iframe[src*="captcha" i],
  iframe[title*="captcha" i],iframe[src*="challenges.cloudflare.com"],iframe[src*="arkoselabs"]`;
/** These judge by themselves when the form is sent. */
const UNATTENDED = '.grecaptcha-badge,[data-size=invisible],button,[src*="size=invisible"]';
const ANSWERS = `[name=g-recaptcha-response],[name=h-captcha-response],[name=cf-turnstile-response],
  [name=frc-captcha-response],[name=altcha]`;
const WORDS = /captcha|not a robot|are human|kein roboter/i;

function isUnanswered(field: HTMLInputElement): boolean {
  const isEmpty = field.type === "checkbox" ? !field.checked : !field.value;
  return isEmpty && WORDS.test([field.name, field.id, field.placeholder, givenName(field)].join(" "));
}

/** Whether a CAPTCHA waits for a person. One in another form than `scope` is no obstacle. */
export function showsCaptcha(scope: Element | undefined): boolean {
  const counts = (element: Element): boolean => {
    const form = element.closest("form");
    return !scope || !form || form.contains(scope) || scope.contains(form);
  };
  const fields = queryKnown("input:not([type=hidden])") as HTMLInputElement[];
  if (fields.some((field) => isUnanswered(field) && counts(field) && isShown(field))) return true;
  if (queryKnown(ANSWERS).some((answer) => counts(answer) && (answer as HTMLInputElement).value)) return false;
  return queryKnown(WIDGETS).some(
    (widget) => counts(widget) && isShown(widget) && !closest(widget, (each) => each.matches(UNATTENDED)),
  );
}
