import { LOGIN_PARTS, type Login, type LoginPart, type SignInFacts, ToolError } from "@hermes-tabs/shared-protocol";
import type { PageRequest } from "../../browser/requests.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import { click, LEFT_CLICK } from "../input/click.ts";
import { Action } from "../watching/action.ts";
import { type ShownForm, type Sight, watchPage } from "./look.ts";
import * as refusals from "./refusals.ts";
import { type Entries, SENT, sendForm, sendsAmong } from "./send.ts";

const FORM_WAIT_MS = 3_000;
/** Some CAPTCHAs solve themselves. */
const CAPTCHA_WAIT_MS = 3_000;
const ANSWER_WAIT_MS = 15_000;
/** How long a page with no request out may take to show its next step. */
const NEXT_STEP_WAIT_MS = 3_000;
const CODE_STEP_WAIT_MS = 1_500;
/** A code with less time left than this might run out on its way. */
const CODE_MARGIN_MS = 2_000;
const STEP_RESERVE_MS = 10_000;
const REFUSING_STATUSES = [401, 403];

/** One try at signing in on one origin. Each part of the login is sent once at most. */
export class Attempt {
  readonly facts: SignInFacts = {};
  private isAllowed = false;
  /** The parts that came from the store, as opposed to those that the form held. */
  private readonly entered = new Set<LoginPart>();

  constructor(
    private readonly actor: Actor,
    private readonly login: Login | undefined,
    private readonly underWay: boolean,
  ) {}

  get sent(): LoginPart[] {
    return LOGIN_PARTS.filter((part) => this.facts.sent?.[part]);
  }

  /** Ends where no form is left, or the next is on another origin. */
  async run(): Promise<void> {
    const { actor } = this;
    if (actor.isRefused(actor.top.site(), "act")) await actor.clear("fill", { frame: actor.top });
    let sight = await this.findForm();
    if (!sight.form && !sight.captcha && !this.underWay) {
      this.facts.noForm = true;
      throw refusals.noForm();
    }
    for (;;) {
      if (sight.captcha) sight = await watchPage(this.actor, CAPTCHA_WAIT_MS, ({ captcha }) => !captcha);
      if (sight.captcha) throw refusals.atCaptcha();
      const { form } = sight;
      if (!form || (form.asks === "username" && (this.underWay || this.facts.sent?.password))) return;
      if (form.origin !== this.login?.origin) {
        this.facts.loginOrigin = form.origin;
        return;
      }
      if (this.facts.sent?.[form.asks]) throw this.turnedDown(form.asks, form.origin);
      // The page may change while the person is asked.
      sight = (await this.getReady(form, this.login)) ? await this.findForm() : await this.send(form, this.login);
    }
  }

  private findForm(): Promise<Sight> {
    return watchPage(this.actor, FORM_WAIT_MS, ({ form, captcha }) => captcha || form !== undefined);
  }

  /** The parts that the store has to give. Throws for one that neither it nor the form has. */
  private storedPartsFor(form: ShownForm, login: Login): LoginPart[] {
    const fields = { username: form.username, password: form.password, totp: form.code[0] };
    const asked = LOGIN_PARTS.filter((part) => fields[part]);
    const refused = asked.find((part) => login.refused.includes(part));
    if (refused) throw refusals.refusedBefore(refused, login.origin);
    // A stored name does not go with a password that the browser chose.
    const usesOwn = form.password?.filled && login.password === undefined;
    const stored = asked.filter((part) => login[part] !== undefined && !(usesOwn && fields[part]?.filled));
    // Beside a password, a field for a code is for those who have one.
    const isMissing = (part: LoginPart): boolean =>
      !stored.includes(part) &&
      !fields[part]?.filled &&
      !(part === "totp" && form.password && !this.facts.sent?.password);
    const missing = asked.findLast(isMissing);
    if (missing) throw refusals.notStored(missing, login.origin);
    return stored;
  }

  /** Throws for whatever stands in the way. True if it took time. */
  private async getReady(form: ShownForm, login: Login): Promise<boolean> {
    const { actor } = this;
    const obstacle = refusals.obstacleIn(form);
    if (obstacle) throw obstacle;
    const stored = this.storedPartsFor(form, login);
    await actor.checkLoginPage(form.frame, login.origin);
    const usesOwn = form.password !== undefined && !stored.includes("password");
    if (!this.isAllowed && (usesOwn || stored.some((part) => !login.unattended.includes(part)))) {
      const account = usesOwn && form.username ? await this.accountIn(form) : (login.username ?? form.account);
      await actor.confirmSignIn(form.frame, account, usesOwn);
      this.isAllowed = true;
      return true;
    }
    return stored.includes("totp") && (await this.awaitCode(login));
  }

  /** The browser keeps what it has filled in from the page, and so from us, until there has been a click. */
  private async accountIn({ account, username, frame }: ShownForm): Promise<string> {
    if (account || !username?.filled) return account;
    const did = "Clicked into the sign-in form.";
    await Action.run(this.actor, async (action) => {
      await click(action, { frame, id: username.id }, LEFT_CLICK, { did });
    });
    return (await this.findForm()).form?.account ?? "";
  }

  private nextCode({ totp = [] }: Login): NonNullable<Login["totp"]>[number] | undefined {
    return totp.find(({ untilMs }) => untilMs - this.actor.progress.now() > CODE_MARGIN_MS);
  }

  /** Sites take each code once, so a second sign-in may have to wait for the next. */
  private async awaitCode(login: Login): Promise<boolean> {
    const { progress } = this.actor;
    const waitMs = (this.nextCode(login)?.fromMs ?? Number.POSITIVE_INFINITY) - progress.now();
    if (waitMs <= 0) return false;
    if (waitMs > progress.remainingMs() - STEP_RESERVE_MS) {
      throw new ToolError("timeout", {
        cause: "No unused one-time code comes due within this call.",
        next: "Call again to go on. If that keeps failing, the clocks of the relay and the browser differ.",
      });
    }
    await progress.waitingFor("the next one-time code", progress.pause(waitMs));
    return true;
  }

  private async send(form: ShownForm, login: Login): Promise<Sight> {
    const { actor, facts } = this;
    const stored = this.storedPartsFor(form, login);
    const entries: Entries = {};
    const code = stored.includes("totp") ? this.nextCode(login) : undefined;
    if (code) facts.codeUntilMs = code.untilMs;
    for (const part of stored) {
      entries[part] = part === "totp" ? code?.digits : login[part];
      this.entered.add(part);
    }
    const earlier = actor.requests.seen().length;
    const { world } = form.frame;
    const sends = (): PageRequest[] => sendsAmong(actor.requests.seen().slice(earlier), form);
    const before = facts.sent;
    const parts = [...stored, form.password ? "password" : form.asks];
    await sendForm(actor, form, entries, (isSent) => {
      facts.sent = isSent ? { ...before, ...Object.fromEntries(parts.map((part) => [part, true])) } : before;
    });
    actor.ledger.arrived(SENT);
    const sight = await this.awaitAnswer(form, () => form.frame.world !== world, sends);
    return this.judge(form, sight, sends());
  }

  private awaitAnswer(form: ShownForm, isReplaced: () => boolean, sends: () => PageRequest[]): Promise<Sight> {
    const { actor } = this;
    const expectsCode = this.login?.totp !== undefined && !this.facts.sent?.totp;
    let busyAtMs = 0;
    const limitMs = Math.min(ANSWER_WAIT_MS, actor.progress.remainingMs() - STEP_RESERVE_MS / 2);
    return watchPage(actor, limitMs, (sight, waitedMs) => {
      if (sends().some(isOut)) busyAtMs = waitedMs;
      const quietMs = waitedMs - busyAtMs;
      if (sight.form && sight.form.asks !== form.asks) return true;
      if (sends().some(isOut)) return false;
      if (sight.captcha || sight.complains || sends().some(({ status = 0, failure }) => failure || status >= 400))
        return true;
      if (sight.form) return isReplaced() || quietMs >= NEXT_STEP_WAIT_MS;
      if (form.asks === "username") return quietMs >= NEXT_STEP_WAIT_MS;
      return !sight.sparse || quietMs >= (expectsCode ? CODE_STEP_WAIT_MS : 0);
    });
  }

  /** Gives the sight to go on from, unless it shows that the sign-in has failed. */
  private judge(form: ShownForm, sight: Sight, sends: PageRequest[]): Sight {
    const next = sight.form?.origin === form.origin ? sight.form : undefined;
    const stepOf = ({ asks }: ShownForm): number => LOGIN_PARTS.indexOf(asks);
    if (next && stepOf(next) > stepOf(form)) return sight;
    // With the form gone, only the page's own request tells of the sign-in.
    const telling = next
      ? sends
      : sends.filter(({ type, frameId }) => type === "Document" && frameId === form.frame.id);
    if (telling.some(isOut)) throw refusals.unanswered();
    const broken = telling.find(
      ({ status = 0, failure }) => failure || status >= 500 || status === 404 || status === 429,
    );
    if (broken) throw refusals.serverFailed(broken.failure ?? `HTTP ${broken.status}`);
    const isRefusal = sight.complains || telling.some(({ status = 0 }) => REFUSING_STATUSES.includes(status));
    if (!next && !isRefusal) return sight;
    // A site that has come to want a CAPTCHA has said nothing about the password.
    if (sight.captcha && !isRefusal) throw refusals.atCaptcha();
    throw this.turnedDown(form.password && !this.entered.has("totp") ? "password" : form.asks, form.origin);
  }

  private turnedDown(part: LoginPart, origin: string): ToolError {
    // A wrong name locks no account.
    if (part !== "username" && this.entered.has(part)) this.facts.refused = { [part]: true };
    return refusals.turnedDown(part, origin);
  }
}

function isOut({ status, endedAtMs }: PageRequest): boolean {
  return status === undefined && endedAtMs === undefined;
}
