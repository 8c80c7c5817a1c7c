import { dropFailure, type Effect, ToolError, type ValidCall, webOriginOf } from "@hermes-tabs/shared-protocol";
import type { Named } from "../../page/api.ts";
import type { Deed, Question } from "../base/ports.ts";
import type { Progress } from "../base/progress.ts";
import { declined } from "../policy/refusals.ts";
import { originOf } from "../policy/urls.ts";
import { allowsAllSites, judge, refuse, type Situation, type Verdict } from "../policy/verdict.ts";
import { deedOf, effectOf } from "./deeds.ts";
import { type Asker, coversActing, isYes, type Request } from "./questions.ts";
import type { Rules } from "./rules.ts";

export type PageEffect = Exclude<Effect, "steps">;

/** The step that a permit is for. */
export interface Applicant extends Asker {
  /** The rest of its batch. */
  later: ValidCall[];
  progress: Progress;
}

const NO_TAB = -1;

/** Applies the policy to one step in one tab, always to how things stand at that moment. */
export class Permit {
  /** Names the element that a step's arguments mean, where there is a page to look in. */
  nameElementMeant: (input: ValidCall["input"]) => Promise<Named | undefined> = async () => undefined;

  constructor(
    private readonly rules: Rules,
    /** Undefined outside any call, where no "once" applies and nobody is asked. */
    private readonly applicant: Applicant | undefined,
    /** Undefined for a tab that is yet to be opened. */
    private readonly tabId: number | undefined,
  ) {}

  /** Whether secret fields are open to all tools, which only a host without a person can allow. */
  get allowsSecrets(): boolean {
    return this.rules.host.allowPasswords === true && !this.rules.host.person;
  }

  get hasReadPrivate(): boolean {
    return this.applicant !== undefined && this.rules.privateSites.hasRead(this.applicant.session);
  }

  /** Until a reply has told the agent of it, such a Stop holds for acting on any site. */
  private get hasMissedStop(): boolean {
    return this.applicant !== undefined && this.rules.grants.stops.missedBy.has(this.applicant.session);
  }

  situation(url: URL | undefined, wants: Question["wants"]): Situation {
    const { host, settings, grants, questions } = this.rules;
    const origin = url ? originOf(url) : "";
    return {
      settings: settings.current(),
      ownOrigins: host.ownOrigins(),
      url,
      tabIsUsable:
        this.tabId === undefined ||
        grants.isUsable(this.tabId, this.applicant?.session ?? grants.get(this.tabId)?.session ?? ""),
      approvedInTab: !host.person || (grants.get(this.tabId ?? NO_TAB)?.origins.includes(origin) ?? false),
      approvedOnce: isYes(questions.replyFor(origin, wants, this.applicant)),
      stopped: grants.stops.holdOn(origin) || (coversActing(wants) && this.hasMissedStop),
      isPrivate: url !== undefined && this.isPrivate(url),
      carriesPrivate: wants === "send" || (wants === "script" && this.hasReadPrivate),
    };
  }

  verdict(url: URL | undefined, effect: PageEffect, wants: Question["wants"] = wantsFor(effect)): Verdict {
    const verdict = judge(this.situation(url, wants), effect);
    if (verdict.kind === "refuse" || !url) return verdict;
    try {
      this.rules.host.checkAddress?.(url, effect === "navigate" ? undefined : this.tabId);
    } catch (error) {
      if (error instanceof ToolError) return refuse(error);
      throw error;
    }
    const answer = verdict.kind === "ask" && this.rules.questions.replyFor(originOf(url), wants, this.applicant);
    return answer ? refuse(declined(originOf(url), answer === "no")) : verdict;
  }

  /** What it allows counts as read from then on. */
  allows(url: URL | undefined, effect: PageEffect): boolean {
    const isAllowed = this.verdict(url, effect).kind === "allow";
    if (isAllowed) this.noteReading(url);
    return isAllowed;
  }

  /** Like `allows`, for a decision that shows the agent nothing. */
  mayEnter(url: URL | undefined): boolean {
    return this.verdict(url, "read").kind === "allow";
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
    if (verdict.kind === "allow") {
      this.noteReading(url);
      return;
    }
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
    nameElement?: () => Promise<Named | undefined>,
  ): Promise<boolean> {
    const isSettled = (): boolean => this.verdict(url, effect, wants).kind !== "ask";
    const origin = url ? originOf(url) : "";
    const { applicant, rules } = this;
    if (nameElement && applicant)
      await rules.questions.uncoverIfChanged(
        origin,
        applicant.step,
        async () => (await this.nameIn(applicant.step.input))?.name,
      );
    for (let asked = false; ; asked = true) {
      const verdict = this.verdict(url, effect, wants);
      if (verdict.kind === "refuse") throw verdict.error;
      if (verdict.kind === "allow") return asked;
      if (!applicant) throw declined(origin, false);
      const address = wants === "send" ? url?.href : undefined;
      const { stopped } = this.situation(url, wants);
      const request = await this.requestFor(applicant, { origin, wants, address, stopped }, await nameElement?.());
      if (!isSettled()) await rules.questions.ask({ ...request, isSettled }, applicant.progress);
    }
  }

  private nameIn(input: ValidCall["input"]): Promise<Named | undefined> {
    return dropFailure(this.nameElementMeant(input));
  }

  private async namedDeed(step: ValidCall, known: Named | undefined): Promise<Deed> {
    const fields = (step.input.fields ?? []) as ValidCall["input"][];
    if (fields.length <= 1) return deedOf(step, known?.name ? known : await this.nameIn(step.input));
    const named = await Promise.all(fields.map((field) => this.nameIn(field)));
    const names = named.flatMap((field) => field?.name ?? []);
    return deedOf(step, undefined, names);
  }

  /** Lists all the steps that a yes would cover. */
  private async requestFor(
    { session, step, later }: Applicant,
    about: Omit<Question, "session" | "tabId" | "deeds">,
    ownElement: Named | undefined,
  ): Promise<Omit<Request, "isSettled">> {
    const steps = [step, ...later.filter((each) => coversActing(about.wants) || effectOf(each) !== "act")];
    const leavesPageAt = steps.findIndex((each) => effectOf(each) === "navigate");
    const deeds = await Promise.all(
      steps.map((each, index) => {
        const isOnThisPage = leavesPageAt === -1 || index < leavesPageAt;
        return isOnThisPage ? this.namedDeed(each, index === 0 ? ownElement : undefined) : deedOf(each, undefined);
      }),
    );
    return { steps, question: { ...about, session, tabId: this.tabId ?? NO_TAB, deeds } };
  }

  /** While all sites are allowed nobody looks, so it cannot be told. */
  private isPrivate(url: URL): boolean {
    const { host, settings, privateSites } = this.rules;
    if (!host.privacy || !webOriginOf(url)) return false;
    return allowsAllSites(settings.current()) || privateSites.isPrivate(url);
  }

  private noteReading(url: URL | undefined): void {
    if (this.applicant && url && !this.hasReadPrivate && this.isPrivate(url))
      this.rules.privateSites.noteReader(this.applicant.session);
  }
}

function wantsFor(effect: PageEffect): Question["wants"] {
  return effect === "act" ? "act" : "read";
}
