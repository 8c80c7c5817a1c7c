import { dropFailure, type signInStep, ToolError } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { topOfPage } from "../steps/reading/outline.ts";
import { Attempt } from "../steps/signing-in/attempt.ts";
import { nameParts } from "../steps/signing-in/refusals.ts";

/** The sign-in's own failures. The gate words all others, which tell of the tab or the call. */
const OWN_FAILURES = ["password_field", "value_rejected", "not_actionable", "navigation_failed", "result_unknown"];

export const runSignInStep: Handler<typeof signInStep> = {
  // The login is bound to its origin, whatever the agent saw last.
  suitsAnyPage: () => true,
  async act(actor, { login, underWay = false }) {
    const attempt = new Attempt(actor, login, underWay);
    let failure: ToolError | undefined;
    try {
      await attempt.run();
    } catch (error) {
      if (!(error instanceof ToolError && OWN_FAILURES.includes(error.code))) throw error;
      failure = error;
    } finally {
      if (login && attempt.sent.length > 0) await actor.noteSignedIn(login.origin);
    }
    const data = { ...attempt.facts };
    const did = attempt.sent.length > 0 ? `Sent the ${nameParts(attempt.sent)} to ${login?.origin}.` : "";
    if (did) actor.ledger.arrived(did);
    if (failure) {
      // A page that waits for its server answers nothing.
      const page = did && !actor.top.pending ? await dropFailure(topOfPage(actor)) : [];
      return { failure, lines: [did, ...(page ?? [])], data };
    }
    if (data.loginOrigin !== undefined) return { lines: [did], data };
    await actor.enter();
    return { lines: [did, ...(await topOfPage(actor))], data, aboutPage: true };
  },
};
