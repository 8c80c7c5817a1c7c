import { type InputOf, isSecretName, type replayStep, ToolError } from "@hermes-tabs/shared-protocol";
import { DocumentGone } from "../browser/page-call.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { passwordField } from "../policy/refusals.ts";
import { originOf } from "../policy/urls.ts";
import { fillFields } from "../steps/fields/fill.ts";
import { click } from "../steps/input/click.ts";
import { pressKeys } from "../steps/input/keyboard.ts";
import { parseKeys } from "../steps/input/keys.ts";
import { type Found, findElement } from "../steps/replay.ts";
import { Action } from "../steps/watching/action.ts";

const WRITE_PATIENCE_MS = 8_000;

type Step = InputOf<typeof replayStep>;

/** The one way into a secret field. */
async function admitSecret(visit: Visit, field: Found, { secret, value, element }: Step): Promise<void> {
  const { typedSecrets, scriptGuard } = visit.services;
  const { frame } = field;
  const { world } = frame;
  await visit.clear(frame);
  const site = frame.site();
  if (!site || originOf(site) !== secret?.origin) {
    throw passwordField(`The secret belongs to ${secret?.origin}, and the field is on ${site && originOf(site)}.`);
  }
  if (!field.secret && !secret.masked && !isSecretName(element.name ?? element.field ?? ""))
    throw passwordField(`${field.mention} is a plain field, so it gets no secret.`);
  if (scriptGuard.hasRunIn(visit.tab))
    throw passwordField("An agent's script has run in this page, so it gets no secret until it is loaded anew.");
  await typedSecrets.add(String(value));
  await visit.page(frame).keepSecret(field.id);
  if (frame.world !== world) throw new DocumentGone();
  visit.entersSecretField = true;
}

export const runReplayStep: TabHandler<typeof replayStep> = {
  async onTab(visit, step) {
    const { value, key } = step;
    const target = await findElement(visit, step.element, value !== undefined);
    if (step.secret) await admitSecret(visit, target, step);
    // A sign-in is often sent with Enter in its password field.
    if (key === "Enter") visit.entersSecretField = true;
    const outcome = await Action.run(visit, async (action) => {
      if (value === undefined) action.writePatienceMs = WRITE_PATIENCE_MS;
      if (value !== undefined) await fillFields(action, [{ target, value }]);
      else if (key === undefined) await click(action, target);
      else await pressKeys(action, parseKeys(key), key, target);
    });
    // An agent would read this in the reply and stop; a replay has to do so itself.
    const { setback } = outcome;
    if (!setback || value !== undefined) return outcome;
    visit.call.did = undefined;
    throw new ToolError(setback.by === "server" ? "navigation_failed" : "value_rejected", {
      cause: `The step was done, but the page did not take it: ${setback.line}.`,
      next: "Check the inputs, and what the site has saved, before you repeat it.",
    });
  },
};
