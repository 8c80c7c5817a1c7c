import { type javascript, MAX_REPLY_CHARS, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { portableValue } from "../../common/portable-value.ts";
import { ignoreFailure, TIMED_OUT } from "../base/waiting.ts";
import { asDocumentGone, DocumentGone } from "../browser/page-call.ts";
import { watchForRunaway } from "../browser/watchdog.ts";
import { BlockedWrites } from "../gate/blocked-writes.ts";
import type { TabHandler } from "../gate/handler.ts";
import { clearScript, type ScriptTerms } from "../gate/scripts.ts";
import type { Visit } from "../gate/visit.ts";
import { scriptBlocked } from "../policy/refusals.ts";
import { firstPage, nextPage } from "../steps/reading/pager.ts";

/** The browser ends a script that computes for this long. */
const COMPUTE_LIMIT_MS = 5_000;
const AWAIT_LIMIT_MS = 20_000;
const NETWORK_FAILURE = /Failed to fetch|NetworkError/;
const OBJECT_GROUP = "script";
const MAX_VALUE_CHARS = MAX_REPLY_CHARS - 1_000;
/** A console reads `{a: 1}` as an object, where the language sees a block. */
const OBJECT_LITERAL = /^\{\s*("[^"]*"|'[^']*'|\w+)\s*[:,].*\}$/s;

type Evaluation = Protocol.Runtime.EvaluateResponse;

function check({ result, exceptionDetails }: Evaluation, terms: ScriptTerms): Protocol.Runtime.RemoteObject {
  if (!exceptionDetails) return result;
  const { description, value } = exceptionDetails.exception ?? {};
  const thrown = description ?? (value === undefined ? exceptionDetails.text : String(value));
  if (terms.pure && /Possible side-effect|^SyntaxError: await is only valid/.test(thrown)) {
    throw scriptBlocked(
      `The script may have no side effect here, as ${terms.why}, and the browser could not rule one out.`,
    );
  }
  throw new ToolError("script_error", {
    cause: `The script threw ${quote(thrown, 1_000)}.`,
    next: "Correct it and run it again.",
  });
}

async function evaluate(
  visit: Visit,
  text: string,
  terms: ScriptTerms,
  ended: AbortSignal,
): Promise<{ value: unknown; type: string }> {
  const { top, tab } = visit;
  if (!top.mainWorld) throw new DocumentGone();
  const { uniqueId: uniqueContextId } = top.mainWorld;
  const common = { throwOnSideEffect: terms.pure, silent: true, objectGroup: OBJECT_GROUP };
  const waits = !terms.pure && /await|then|Promise/.test(text);
  const runaway = waits ? [watchForRunaway(tab, COMPUTE_LIMIT_MS, ended).catch((): typeof TIMED_OUT => TIMED_OUT)] : [];
  const awaited = async (evaluation: Promise<Evaluation>): Promise<Protocol.Runtime.RemoteObject> => {
    const result = evaluation.catch((error: unknown): typeof TIMED_OUT =>
      /terminated|Internal error/.test(String(error)) ? TIMED_OUT : asDocumentGone(error),
    );
    const answer = await visit.within(Promise.race([result, ...runaway]), AWAIT_LIMIT_MS);
    if (answer !== TIMED_OUT) return check(answer, terms);
    throw new ToolError("script_error", {
      cause: `The script did not end: it may compute for ${COMPUTE_LIMIT_MS / 1000} s and wait for ${AWAIT_LIMIT_MS / 1000} s. What it did until then stands.`,
      next: "Do less in one script, and use wait_for to wait.",
    });
  };
  const run = (expression: string): Promise<Protocol.Runtime.RemoteObject> =>
    // Console mode wraps the script in a promise, which the browser counts as a side effect.
    awaited(
      tab.cdp.send("Runtime.evaluate", {
        ...common,
        expression,
        uniqueContextId,
        replMode: !terms.pure,
        timeout: COMPUTE_LIMIT_MS,
      }),
    );

  visit.call.signal.throwIfAborted();
  visit.permit.check(top.site(), "script");
  if (!terms.pure) visit.call.stage = "sent";
  let result = await run(OBJECT_LITERAL.test(text.trim()) ? `(${text})` : text).catch((error: unknown) => {
    // A syntax error ran nothing, so a script that was written as a function's body can safely run as one.
    if (!(error instanceof ToolError && error.message.includes('threw "SyntaxError: Illegal return'))) throw error;
    return run(terms.pure ? `(() => {${text}\n})()` : `await (async () => {${text}\n})()`);
  });
  if (result.subtype === "promise" && result.objectId && !terms.pure) {
    result = await awaited(tab.cdp.send("Runtime.awaitPromise", { promiseObjectId: result.objectId }));
  }
  const { objectId, type } = result;
  if (!objectId) return { value: "value" in result ? result.value : result.unserializableValue, type };
  const functionDeclaration = portableValue.toString();
  const copy = await awaited(
    tab.cdp.send("Runtime.callFunctionOn", { ...common, objectId, functionDeclaration, returnByValue: true }),
  );
  return { value: copy.value, type };
}

/** A script that fails over a blocked request is not at fault. */
function withBlocked(error: ToolError, blocked: string | undefined): ToolError {
  if (!blocked) return error;
  const cause = `${error.explanation.cause} ${blocked}`;
  return NETWORK_FAILURE.test(error.explanation.cause) ? scriptBlocked(cause) : error.withCause(cause);
}

export const runScript: TabHandler<typeof javascript> = {
  async onTab(visit, { text = "", cursor }) {
    if (cursor) return { text: await nextPage(visit, cursor, MAX_VALUE_CHARS) };
    const { world } = visit.top;
    const terms = await clearScript(visit, text);
    if (world && visit.top.world !== world) throw new DocumentGone();
    const running = new AbortController();
    const writes = !terms.pure && terms.guarded ? new BlockedWrites(visit) : undefined;
    try {
      const data = await evaluate(visit, text, terms, running.signal);
      const blocked = await writes?.report();
      const lines = [JSON.stringify(data.value) ?? "undefined", ...(blocked ? [`(${blocked})`] : [])];
      return { text: await firstPage(visit, lines, MAX_VALUE_CHARS), data };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      if (error.code === "script_error") throw withBlocked(error, await writes?.report());
      if (error.code !== "dialog_open" || visit.call.stage !== "sent") throw error;
      return { text: `The script opened a ${visit.describeDialog()}: answer it with handle_dialog.` };
    } finally {
      running.abort();
      writes?.end();
      void ignoreFailure(visit.tab.cdp.send("Runtime.releaseObjectGroup", { objectGroup: OBJECT_GROUP }));
    }
  },
};
