import { advise, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { AWAIT_LIMIT_MS, COMPUTE_LIMIT_MS, evaluate, ScriptFailed, type ScriptValue } from "../../browser/evaluate.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import { scriptBlocked } from "../../policy/refusals.ts";
import type { Access } from "./access.ts";
import { BlockedWrites } from "./blocked-writes.ts";
import { Reader } from "./reader.ts";
import { clearScript, type ScriptTerms } from "./script-terms.ts";

const SIDE_EFFECT = /Possible side-effect|^SyntaxError: await is only valid/;
const NETWORK_FAILURE = /Failed to fetch|NetworkError/;

function explain({ thrown }: ScriptFailed, terms: ScriptTerms, blocked: string | undefined): ToolError {
  const withBlocked = (cause: string): string => (blocked ? `${cause} ${blocked}` : cause);
  if (thrown === undefined) {
    return new ToolError("script_error", {
      cause: withBlocked(
        `The script did not end: it may compute for ${COMPUTE_LIMIT_MS / 1000} s and wait for ${AWAIT_LIMIT_MS / 1000} s. What it did until then stands.`,
      ),
      next: advise`Do less in one script, and use ${"wait_for"} to wait.`,
    });
  }
  if (terms.pure && SIDE_EFFECT.test(thrown)) {
    return scriptBlocked(
      `The script may have no side effect here, as ${terms.why}, and the browser could not rule one out.`,
    );
  }
  const cause = withBlocked(`The script threw ${quote(thrown, 1_000)}.`);
  // A script that fails over a blocked request is not at fault.
  if (blocked && NETWORK_FAILURE.test(thrown)) return scriptBlocked(cause);
  return new ToolError("script_error", { cause, next: "Correct it and run it again." });
}

/** The powers of a step that runs the agent's script. */
export class Scripter extends Reader {
  readonly #access: Access;

  constructor(access: Access) {
    super(access);
    this.#access = access;
  }

  /** `blocked` tells of the requests that were kept back. */
  async run(text: string): Promise<ScriptValue & { blocked: string | undefined }> {
    const access = this.#access;
    const { world } = this.top;
    const terms = await clearScript(access, text);
    if (world && this.top.world !== world) throw new DocumentGone();
    this.progress.signal.throwIfAborted();
    access.permit.check(this.top.site(), "script");
    if (!terms.pure) {
      void this.housekeeping().noteAgentAtWork();
      void access.intend({ kind: "script", frame: this.top, did: "Ran the script." });
      access.noteSending();
    }
    const writes = !terms.pure && terms.guarded ? new BlockedWrites(access) : undefined;
    const report = async (): Promise<string | undefined> =>
      [await writes?.report(), access.parts.privacy.limits.takeUntold(access.tab)].filter(Boolean).join(" ") ||
      undefined;
    try {
      return { ...(await evaluate(access.tab, this.progress, text, terms.pure)), blocked: await report() };
    } catch (error) {
      if (terms.pure && terms.clear && error instanceof ScriptFailed && SIDE_EFFECT.test(error.thrown ?? "")) {
        await terms.clear();
        return await this.run(text);
      }
      throw error instanceof ScriptFailed ? explain(error, terms, await report()) : error;
    } finally {
      writes?.end();
    }
  }
}
