import type { Protocol } from "devtools-protocol";
import { portableValue } from "../../common/portable-value.ts";
import type { Progress } from "../base/progress.ts";
import { TIMED_OUT } from "../base/waiting.ts";
import { asDocumentGone, DocumentGone } from "./page-call.ts";
import type { Tab } from "./tab.ts";
import { watchForRunaway } from "./watchdog.ts";

/** The browser ends a script that computes for this long. */
export const COMPUTE_LIMIT_MS = 5_000;
export const AWAIT_LIMIT_MS = 20_000;
const OBJECT_GROUP = "script";
/** A console reads `{a: 1}` as an object, where the language sees a block. */
const OBJECT_LITERAL = /^\{\s*("[^"]*"|'[^']*'|\w+)\s*[:,].*\}$/s;
/** The compiler's own complaint has no stack. With one, the script has begun to run. */
const TOP_LEVEL_RETURN = "SyntaxError: Illegal return statement";

export interface ScriptValue {
  value: unknown;
  type: string;
}

/** The script threw `thrown` or, without one, did not end in time. */
export class ScriptFailed {
  constructor(readonly thrown?: string) {}
}

/** Runs a script in the top page's own world, as a console would. A `pure` one is refused at its first side effect. */
export async function evaluate(tab: Tab, progress: Progress, text: string, pure: boolean): Promise<ScriptValue> {
  const { cdp } = tab;
  const uniqueContextId = tab.frames.top.mainWorld?.uniqueId;
  if (!uniqueContextId) throw new DocumentGone();
  const common = { throwOnSideEffect: pure, silent: true, objectGroup: OBJECT_GROUP };
  const running = new AbortController();
  const waits = !pure && /await|then|Promise/.test(text);
  const runaway = waits
    ? [watchForRunaway(tab, COMPUTE_LIMIT_MS, running.signal).catch((): typeof TIMED_OUT => TIMED_OUT)]
    : [];

  async function awaited(
    evaluation: Promise<Protocol.Runtime.EvaluateResponse>,
  ): Promise<Protocol.Runtime.RemoteObject> {
    const ended = evaluation.catch((error: unknown): typeof TIMED_OUT =>
      /terminated|Internal error/.test(String(error)) ? TIMED_OUT : asDocumentGone(error),
    );
    const answer = await progress.within(Promise.race([ended, ...runaway]), AWAIT_LIMIT_MS);
    if (answer === TIMED_OUT) throw new ScriptFailed();
    if (!answer.exceptionDetails) return answer.result;
    const { description, value } = answer.exceptionDetails.exception ?? {};
    throw new ScriptFailed(description ?? (value === undefined ? answer.exceptionDetails.text : String(value)));
  }

  // Console mode wraps the script in a promise, which the browser counts as a side effect.
  const options = { ...common, uniqueContextId, replMode: !pure, timeout: COMPUTE_LIMIT_MS };
  const run = (expression: string): Promise<Protocol.Runtime.RemoteObject> =>
    awaited(cdp.send("Runtime.evaluate", { ...options, expression }));
  try {
    let result = await run(OBJECT_LITERAL.test(text.trim()) ? `(${text})` : text).catch((error: unknown) => {
      // Nothing ran, so a script that was written as a function's body can safely run as one.
      if (!(error instanceof ScriptFailed && error.thrown === TOP_LEVEL_RETURN)) throw error;
      return run(pure ? `(() => {${text}\n})()` : `await (async () => {${text}\n})()`);
    });
    if (result.subtype === "promise" && result.objectId && !pure) {
      result = await awaited(cdp.send("Runtime.awaitPromise", { promiseObjectId: result.objectId }));
    }
    const { objectId, type } = result;
    if (!objectId) return { value: "value" in result ? result.value : result.unserializableValue, type };
    const copying = { ...common, objectId, functionDeclaration: portableValue.toString(), returnByValue: true };
    return { value: (await awaited(cdp.send("Runtime.callFunctionOn", copying))).value, type };
  } finally {
    running.abort();
    cdp.post("Runtime.releaseObjectGroup", { objectGroup: OBJECT_GROUP });
  }
}
