import { type Effect, shorten, ToolError } from "@hermes-tabs/shared-protocol";
import type { Question } from "../base/ports.ts";
import { declined } from "../policy/refusals.ts";
import { originOf } from "../policy/urls.ts";
import { judge, refuse, type Situation, type Verdict } from "../policy/verdict.ts";
import type { Services } from "../services.ts";
import type { Call } from "./call.ts";
import { isYes } from "./questions.ts";

export type PageEffect = Exclude<Effect, "steps">;

/** What the person is told of a step. */
export interface Purpose {
  tool: string;
  summary: string | undefined;
}

const NO_TAB = -1;
const MAX_SUMMARY_CHARS = 200;

export function purposeOf(tool: string, input: Record<string, unknown>): Purpose {
  return {
    tool,
    summary: typeof input.action_summary === "string" ? shorten(input.action_summary, MAX_SUMMARY_CHARS) : undefined,
  };
}

/** Applies the policy to one step in one tab, always to how things stand at that moment. */
export class Permit {
  constructor(
    private readonly services: Services,
    private readonly call: Pick<Call, "session" | "number" | "signal">,
    readonly purpose: Purpose,
    /** Undefined for a tab that is yet to be opened. */
    private readonly tabId: number | undefined,
  ) {}

  situation(url: URL | undefined, wants: Question["wants"]): Situation {
    const { host, settings, grants, questions } = this.services;
    const origin = url ? originOf(url) : "";
    return {
      settings: settings.current(),
      ownOrigins: host.ownOrigins(),
      url,
      tabIsUsable: this.tabId === undefined || grants.isUsable(this.tabId, this.call.session),
      approvedInTab: !host.person || (grants.get(this.tabId ?? NO_TAB)?.origins.includes(origin) ?? false),
      approvedOnce: isYes(questions.replyFor(origin, wants, this.call.number)),
      stopped: grants.isStopped(origin),
    };
  }

  verdict(url: URL | undefined, effect: PageEffect, wants: Question["wants"] = wantsFor(effect)): Verdict {
    const verdict = judge(this.situation(url, wants), effect);
    if (verdict.kind === "refuse" || !url) return verdict;
    try {
      this.services.host.checkAddress?.(url, effect === "navigate" ? undefined : this.tabId);
    } catch (error) {
      if (error instanceof ToolError) return refuse(error);
      throw error;
    }
    const answer = verdict.kind === "ask" && this.services.questions.replyFor(originOf(url), wants, this.call.number);
    return answer ? refuse(declined(originOf(url), answer === "no")) : verdict;
  }

  allows(url: URL | undefined, effect: PageEffect): boolean {
    return this.verdict(url, effect).kind === "allow";
  }

  /** Throws for a refusal, but leaves a question for later. */
  checkNotRefused(url: URL | undefined, effect: PageEffect): void {
    const verdict = this.verdict(url, effect);
    if (verdict.kind === "refuse") throw verdict.error;
  }

  /** Throws unless it is allowed at this very moment. For the instant of sending, when there is no time to ask. */
  check(url: URL | undefined, effect: PageEffect): void {
    const verdict = this.verdict(url, effect);
    if (verdict.kind === "refuse") throw verdict.error;
    if (verdict.kind === "allow") return;
    throw new ToolError("denied", {
      cause: `The page is now on ${url && originOf(url)}, which the user has not approved for this.`,
      next: "Call again, and they will be asked.",
    });
  }

  /** Asks the person if need be. True if it did, in which case the page may have changed meanwhile. */
  async require(
    url: URL | undefined,
    effect: PageEffect,
    wants: Question["wants"] = wantsFor(effect),
  ): Promise<boolean> {
    for (let asked = false; ; asked = true) {
      const verdict = this.verdict(url, effect, wants);
      if (verdict.kind === "refuse") throw verdict.error;
      if (verdict.kind === "allow") return asked;
      const question = {
        ...this.purpose,
        tabId: this.tabId ?? NO_TAB,
        session: this.call.session,
        origin: url ? originOf(url) : "",
        wants,
      };
      await this.services.questions.ask(
        question,
        () => this.verdict(url, effect, wants).kind !== "ask",
        this.call.signal,
      );
    }
  }
}

/** For a verdict outside any call, to which no "once" applies and in which nobody is asked. */
export function standingPermit(services: Services, tabId: number): Permit {
  const call = {
    session: services.grants.get(tabId)?.session ?? "",
    number: Number.POSITIVE_INFINITY,
    signal: AbortSignal.abort(),
  };
  return new Permit(services, call, { tool: "", summary: undefined }, tabId);
}

function wantsFor(effect: PageEffect): Question["wants"] {
  return effect === "act" ? "act" : "read";
}
