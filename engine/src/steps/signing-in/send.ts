import { nullFor, parseUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { LoginField } from "../../../page/api.ts";
import type { PageRequest } from "../../browser/requests.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import { isSameSite } from "../../policy/urls.ts";
import { click, LEFT_CLICK } from "../input/click.ts";
import { pressKeys } from "../input/keyboard.ts";
import { parseKeys } from "../input/keys.ts";
import { Action } from "../watching/action.ts";
import { type ShownForm, watchPage } from "./look.ts";
import { obstacleIn } from "./refusals.ts";

/** What goes into a form. A part that is left out stays as the form has it. */
export interface Entries {
  username?: string;
  password?: string;
  totp?: string;
}

const UNLOCK_WAIT_MS = 2_000;
/** Many forms send themselves a moment after a code's last digit. */
const SELF_SENDING_WAIT_MS = 600;

export const SENT = "Sent the sign-in form.";

/** The requests that may carry the form. Those to other sites are mostly statistics, unless they load a page. */
export function sendsAmong(requests: PageRequest[], form: ShownForm): PageRequest[] {
  const host = parseUrl(form.origin);
  return requests.filter(({ method, type, url }) => {
    const target = parseUrl(url);
    if (type === "Document") return true;
    return method !== "GET" && host && target && isSameSite(target, host);
  });
}

async function write(action: Action, form: ShownForm, field: LoginField, text: string): Promise<void> {
  const { powers } = action;
  const clearance = await powers.clearForLogin({ frame: form.frame, ...field }, form.origin);
  await clearance.intend({
    element: field.mention,
    secret: true,
    did: "Began to fill the sign-in form.",
    partial: true,
  });
  // Some fields stay read-only until they get the focus, to keep autofill away.
  await clearance.page.takeFocus(field.id);
  await clearance.page.writeText(field.id, text, { secretsToo: true, commit: true, passing: true });
}

async function fill(action: Action, form: ShownForm, { username, password, totp }: Entries): Promise<void> {
  const { powers } = action;
  const { frame, origin, code } = form;
  const admit = (field: LoginField, value: string): Promise<void> =>
    powers.admitSecret({ ...field, frame }, "", { value, origin, masked: true });
  action.watch(frame);
  action.wait = { patienceMs: 0 };
  if (form.username && username !== undefined) await write(action, form, form.username, username);
  if (form.password && password !== undefined) {
    await admit(form.password, password);
    await write(action, form, form.password, password);
  }
  if (totp === undefined) return;
  for (const [index, field] of code.entries()) {
    await admit(field, totp);
    await write(action, form, field, code.length > 1 ? totp.charAt(index) : totp);
  }
}

async function press(action: Action, form: ShownForm): Promise<void> {
  const { frame, button } = form;
  const covered = nullFor("not_actionable");
  if (button && (await click(action, { frame, id: button.id }, LEFT_CLICK, { did: SENT }).catch(covered))) return;
  const last = form.code.at(-1) ?? form.password ?? form.username;
  action.powers.admitRecordedEnter();
  action.did = SENT;
  await pressKeys(action, parseKeys("Enter"), "Enter", last && { frame, id: last.id });
}

/** Fills the form and sends it once. `noteSent` hears of that before the input that does it, as the tab may close. */
export async function sendForm(
  actor: Actor,
  form: ShownForm,
  entries: Entries,
  noteSent: (isSent: boolean) => void,
): Promise<void> {
  const { world } = form.frame;
  const earlier = actor.requests.seen().length;
  const mayHaveSentItself = (): boolean =>
    form.frame.world !== world ||
    form.frame.pending !== undefined ||
    (entries.totp !== undefined && sendsAmong(actor.requests.seen().slice(earlier), form).length > 0);
  if (entries.totp !== undefined) noteSent(true);
  if (Object.values(entries).some((value) => value !== undefined))
    await Action.run(actor, (action) => fill(action, form, entries));
  if (entries.totp !== undefined) await actor.progress.until(mayHaveSentItself, SELF_SENDING_WAIT_MS);
  if (mayHaveSentItself()) return noteSent(true);
  // The page may have redrawn its button, or changed where the form goes.
  const { form: filled } = await watchPage(actor, UNLOCK_WAIT_MS, (sight) => !sight.form?.button?.disabled);
  if (mayHaveSentItself() || filled?.frame !== form.frame || filled.asks !== form.asks) return noteSent(true);
  noteSent(false);
  const obstacle = obstacleIn(filled);
  if (obstacle) throw obstacle;
  if (filled.button?.disabled) {
    throw new ToolError("not_actionable", {
      cause: "The form's button stays disabled, so it was not sent.",
      next: "See what else the page asks for, then call again.",
    });
  }
  const outcome = await Action.run(actor, (action) => {
    noteSent(true);
    return press(action, filled);
  });
  if (outcome.data?.setback?.by !== "form" || sendsAmong(actor.requests.seen().slice(earlier), form).length > 0) return;
  noteSent(false);
  throw new ToolError("value_rejected", {
    cause: `The browser did not send the form: ${outcome.data.setback.line}.`,
    next: "Mend that, then call again.",
  });
}
