import {
  type Clues,
  fitsPattern,
  isLiteralPattern,
  type LoginFacts,
  type ToolReply,
} from "@hermes-tabs/shared-protocol";
import type { Mover, Outcome } from "./mover.ts";
import type { PlannedMove, PlannedStep } from "./plan.ts";

/** How long a form may take to show: on the page that follows a login, and anywhere else. */
const FORM_WAIT_MS = { landed: 1_000, elsewhere: 3_000 };
const GONE_WAIT_MS = 5_000;
const PASSED_OVER = "was passed over, as the page showed no sign-in form";

function elementOf(move: PlannedMove | undefined): Clues | undefined {
  return move && "element" in move ? move.element : undefined;
}

function refusal(text: string, { page }: ToolReply): Outcome {
  return { reply: { error: "value_rejected", text, page, fate: "arrived" } };
}

async function passOver(mover: Mover, step: PlannedStep, isLast: boolean, seen: ToolReply): Promise<Outcome> {
  const landing = step.login?.landing;
  const hasLanded = landing !== undefined && fitsPattern(seen.page?.url ?? "", landing);
  // The next step shows whether the person is signed in. Without one, only the address can.
  if (isLast && !hasLanded) return refusal("The page shows no sign-in form, and is not the one after the login.", seen);
  if (hasLanded || landing === undefined || !isLiteralPattern(landing))
    return { reply: { ...seen, text: "Signed in already." }, remark: PASSED_OVER };
  return { ...(await mover.move(step, { type: "navigate", url: landing, expect: {} })), remark: PASSED_OVER };
}

/** Sends each part of a login once, or none if the person is signed in. */
export async function logIn(mover: Mover, step: PlannedStep, isLast: boolean): Promise<Outcome> {
  const { moves, tab, login } = step;
  const lead = moves[0].type === "click" ? moves[0] : undefined;
  const parts = lead ? moves.slice(1) : moves;
  const firstPage = parts.slice(0, parts.findIndex(({ type }) => type !== "input") + 1 || undefined);
  const field = elementOf(firstPage.find(({ secret }) => secret) ?? parts[0]) ?? {};
  // A popup that does not open has nothing to ask.
  if (
    mover.tabs.ids[tab] === undefined &&
    tab !== 1 &&
    !(await mover.tabs.adopt(tab).then(
      () => true,
      () => false,
    ))
  )
    return { reply: { text: "Signed in already." }, remark: PASSED_OVER };
  const hasLanded = login?.landing !== undefined && fitsPattern(mover.tabs.pageOf(tab)?.url ?? "", login.landing);
  const waitMs = FORM_WAIT_MS[hasLanded ? "landed" : "elsewhere"];
  const seen = await mover.send(step, "replay_login", { field, link: elementOf(lead), waitMs });
  if (seen.error) return { reply: seen };
  const { showsForm, showsLink }: LoginFacts = seen.data ?? {};
  if (!showsForm && !showsLink) return passOver(mover, step, isLast, seen);

  let last: Outcome = { reply: seen };
  for (const [index, move] of (showsForm ? parts : moves).entries()) {
    last = await mover.move(step, move);
    if (last.reply.error) return last;
    const sent = (showsForm ? parts : moves).slice(0, index + 1);
    const secret = sent.findLast((each) => each.secret);
    const sendsSecret = move.type !== "input" && sent.at(-2)?.type === "input" && secret !== undefined;
    if (!sendsSecret || !last.reply.page) continue;
    const after = await mover.send(step, "replay_login", {
      field: elementOf(secret),
      gone: true,
      waitMs: GONE_WAIT_MS,
    });
    if (after.error === "tab_closed" && tab !== 1) return last;
    if (after.error) return { reply: after };
    if (!after.data?.showsForm) continue;
    await mover.noteRefused(secret);
    return refusal("The site did not accept the login: it still asks for it.", after);
  }
  if (login?.landing === undefined || tab !== 1) return last;
  const check = await mover.send(step, "replay_check", { after: "open", expect: { url: login.landing } });
  return check.error ? { reply: { ...check, fate: "arrived" } } : { ...last, document: check.data?.document as string };
}
