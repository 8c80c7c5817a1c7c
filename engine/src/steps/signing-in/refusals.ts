import { advise, joinAdvice, type LoginPart, ToolError } from "@hermes-tabs/shared-protocol";
import { passwordField } from "../../policy/refusals.ts";
import type { ShownForm } from "./look.ts";

const WORDS: Record<LoginPart, string> = { username: "user name", password: "password", totp: "one-time code" };

function handOverOrSet(part: LoginPart, origin: string): ToolError["explanation"]["next"] {
  const command = `hermes-tabs secret set ${part} --origin ${origin}`;
  return joinAdvice(advise`Hand the user the tab with ${"ask_user"}.`, ` For next time, they can run: ${command}`);
}

export function nameParts(parts: LoginPart[]): string {
  const names = parts.map((part) => WORDS[part]);
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
}

export function noForm(): ToolError {
  return new ToolError("not_actionable", {
    cause: "The page shows no sign-in form, so nothing was done.",
    next: advise`If you are not signed in already, open the sign-in page first, or use ${"ask_user"}.`,
  });
}

export function atCaptcha(): ToolError {
  return passwordField("The page asks for a CAPTCHA, which only a person may solve.");
}

export function notStored(part: LoginPart, origin: string): ToolError {
  const cause = `The form asks for a ${WORDS[part]}, and no secret "${part}" is stored for ${origin}.`;
  return new ToolError("password_field", { cause, next: handOverOrSet(part, origin) });
}

export function refusedBefore(part: LoginPart, origin: string): ToolError {
  const cause = `${origin} has turned down the stored ${WORDS[part]} before. It is not tried again until it is set anew, so that the account is not locked.`;
  return new ToolError("value_rejected", { cause, next: handOverOrSet(part, origin) });
}

export function turnedDown(part: LoginPart, origin: string): ToolError {
  const cause = `${origin} did not accept the ${WORDS[part]}. Do not try again, or the account may be locked.`;
  return new ToolError("value_rejected", { cause, next: handOverOrSet(part, origin) });
}

export function serverFailed(line: string): ToolError {
  return new ToolError("navigation_failed", {
    cause: `The site failed to answer the sign-in (${line}).`,
    next: advise`Try once more later from its sign-in page, or use ${"ask_user"}.`,
  });
}

export function unanswered(): ToolError {
  return new ToolError("result_unknown", {
    cause: "The site has not answered the sign-in yet.",
    next: advise`Do not send it again: ${"wait_for"} the page that follows.`,
  });
}

/** What stands in the way of this form, whichever login there is. */
export function obstacleIn(form: ShownForm): ToolError | undefined {
  if (form.sendsTo)
    return passwordField(`The form is on ${form.origin} but is sent to ${form.sendsTo}, so it gets no secret.`);
  if (form.asks === "totp" && form.codeWasSent)
    return passwordField("The page asks for a code that was sent to the user.");
  if (form.unfilled.length === 0) return undefined;
  return new ToolError("not_actionable", {
    cause: `The form also needs ${form.unfilled.join(" and ")}.`,
    next: advise`Set that with ${"form_input"}, then call again.`,
  });
}
