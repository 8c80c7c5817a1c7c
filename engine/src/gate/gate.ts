import {
  failureReply,
  parseUrl,
  type ToolCall,
  ToolError,
  type ToolReply,
  type ValidCall,
  validateCall,
} from "@hermes-tabs/shared-protocol";
import { disabled } from "../policy/refusals.ts";
import { originOf } from "../policy/urls.ts";
import type { Services } from "../services.ts";
import type { ActivityLog } from "../state/activity-log.ts";
import { Call } from "./call.ts";
import type { Desk, Handler } from "./handler.ts";
import { Permit, purposeOf } from "./permit.ts";
import { runTabStep } from "./tab-step.ts";

/** The one way in: every call is validated, given a deadline and judged here. */
export class Gate {
  private readonly running = new Set<Call>();

  constructor(
    private readonly services: Services,
    private readonly handlers: Readonly<Record<string, Handler>>,
    private readonly activity: ActivityLog,
  ) {
    services.tabs.lost.on((tabId, reason) => this.abortWhere((call) => call.tabIds.has(tabId), reason));
    services.settings.changed.on(() => !services.settings.current().enabled && this.abortWhere(() => true, disabled()));
  }

  async call({ session, tool, input }: ToolCall, signal: AbortSignal): Promise<ToolReply> {
    const call = new Call(session, this.services.questions.numberCall());
    const cancel = (): void =>
      call.abort(new ToolError("timeout", { cause: "The client gave the call up.", next: "Call again." }));
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    this.running.add(call);
    try {
      return await this.runStep(call, validateCall(tool, input));
    } catch (error) {
      return failureReply(error);
    } finally {
      this.running.delete(call);
      signal.removeEventListener("abort", cancel);
      call.end();
    }
  }

  /** Whether a call has sent input to this tab, and is not yet over. */
  isActingIn(tabId: number): boolean {
    return [...this.running].some((call) => call.stage === "sent" && call.tabIds.has(tabId));
  }

  abortWhere(applies: (call: Call) => boolean, reason: ToolError): void {
    // Newest first: in the extension an abort takes effect at once, and would give a queued call its turn.
    for (const call of [...this.running].reverse()) if (applies(call)) call.abort(reason);
  }

  private async runStep(call: Call, step: ValidCall): Promise<ToolReply> {
    const purpose = purposeOf(step.tool.name, step.input);
    const desk: Desk = {
      services: this.services,
      call,
      permitFor: (tabId) => new Permit(this.services, call, purpose, tabId),
      runStep: (inner) => this.runStep(call, inner),
    };
    call.stage = "running";
    call.did = undefined;
    const reply = await this.dispatch(desk, step).catch(failureReply);
    const url = parseUrl(reply.page?.url ?? "");
    if (step.tool.effect !== "steps") {
      this.activity.add({
        ...purpose,
        atMs: Date.now(),
        session: call.session,
        origin: url && originOf(url),
        outcome: reply.error ?? "ok",
      });
    }
    return reply;
  }

  private async dispatch(desk: Desk, step: ValidCall): Promise<ToolReply> {
    const { tool, input } = step;
    desk.call.signal.throwIfAborted();
    if (!this.services.settings.current().enabled) throw disabled();
    const handler = this.handlers[tool.name];
    const effect = tool.effectOf?.(input) ?? tool.effect;
    if (handler && "atDesk" in handler) return handler.atDesk(desk, input);
    if (handler && effect !== "steps") return runTabStep(desk, handler, step, effect);
    throw new ToolError("unsupported", {
      cause: `This browser cannot run ${tool.name}.`,
      next: "Update the extension, or use another tool.",
    });
  }
}
