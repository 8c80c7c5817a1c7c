import { isSecretName, ToolError } from "@hermes-tabs/shared-protocol";
import type { Copy } from "../../../page/api.ts";
import type { ActKind } from "../../base/ports.ts";
import type { Frame } from "../../browser/frame.ts";
import { DocumentGone } from "../../browser/page-call.ts";
import { nobodyToConfirm, passwordField, restrictedUrl, signInDeclined } from "../../policy/refusals.ts";
import { judgeTyping } from "../../policy/typing.ts";
import { originOf } from "../../policy/urls.ts";
import { deedOf } from "../deeds.ts";
import type { Access } from "./access.ts";
import { Clearance } from "./clearance.ts";
import { askForClipboard, mayUseClipboard } from "./clipboard.ts";
import { checkCommand } from "./commands.ts";
import { nameForPerson } from "./element-names.ts";
import { Reader } from "./reader.ts";

export interface TypedInto {
  mention: string;
  secret: boolean;
}

/** A value that a workflow keeps for one origin. `masked` lets it into a plain field. */
export interface BoundSecret {
  value: string;
  origin: string;
  masked: boolean;
}

/** The powers of a step that acts. Input goes out only through a `Clearance` for the document that it reaches. */
export class Actor extends Reader {
  readonly #access: Access;
  #entersSecretField = false;

  constructor(access: Access) {
    super(access);
    this.#access = access;
  }

  /** A workflow may type into a secret field, but that shows its value to nobody. */
  get typesSecrets(): boolean {
    return this.#entersSecretField || this.allowsSecrets;
  }

  get focusIsPersons(): boolean {
    return this.#access.turns.focusIsPersons;
  }

  /**
   * What a paste in this frame gives: the system's clipboard, or else what the agent copied itself. With neither, the
   * person is asked, and the page may have changed by the time of their yes.
   */
  async sourceOfPaste(frame: Frame): Promise<Copy | "clipboard" | "asked"> {
    if (mayUseClipboard(this.#access, frame)) return "clipboard";
    const copy = this.#access.parts.copies.get(this.session);
    if (!copy) await askForClipboard(this.#access, frame);
    return copy ?? "asked";
  }

  /** Judges an act on a frame, or on one of its elements, and asks the person if need be. */
  async clear(kind: ActKind, { frame, id }: { frame: Frame; id?: number }): Promise<Clearance> {
    const { permit, parts, step, tab } = this.#access;
    const { world } = frame;
    for (const above of frame.lineage().slice(1)) permit.check(above.site(), "read");
    const asked = await permit.require(frame.site(), "act", "act", async () =>
      id === undefined ? undefined : nameForPerson(this.#access, frame, id),
    );
    await Promise.all([parts.writeGuard.settled(), parts.privacy.fences.settled()]);
    // The person may have gone elsewhere before they answered.
    if (asked && step.ledger.mayStartAgain && parts.sightings.isLedAway(step, tab)) throw new DocumentGone();
    return new Clearance(this.#access, { kind, frame, world, asked });
  }

  /** Throws unless text or keys may go into this element. */
  checkTyping(frame: Frame, { mention, secret }: TypedInto): void {
    const [frameUrl, topUrl] = [frame.site(), this.top.site()];
    if (!frameUrl || !topUrl) throw restrictedUrl();
    const target = { mention, secret: secret && !this.typesSecrets, frameUrl, topUrl };
    const verdict = judgeTyping(target, this.#access.parts.settings.current().tier);
    if (verdict.kind === "refuse") throw verdict.error;
  }

  /** The one way to put a value into a secret field. `name` is what the recording called the field. */
  async admitSecret(field: TypedInto & { frame: Frame; id: number }, name: string, secret: BoundSecret): Promise<void> {
    const { parts } = this.#access;
    const { frame } = field;
    const { world } = frame;
    await this.clear("fill", field);
    await this.checkLoginPage(frame, secret.origin);
    if (!field.secret && !secret.masked && !isSecretName(name))
      throw passwordField(`${field.mention} is a plain field, so it gets no secret.`);
    await parts.typedSecrets.add(secret.value);
    await this.page(frame).keepSecret(field.id);
    if (frame.world !== world) throw new DocumentGone();
    this.#entersSecretField = true;
  }

  /** Must have resolved before a prompt of this frame gets the secret. */
  async admitSecretAnswer(frame: Frame, { origin, value }: Omit<BoundSecret, "masked">): Promise<void> {
    await this.checkLoginPage(frame, origin);
    await this.#access.parts.typedSecrets.add(value);
  }

  /** Throws unless this frame may get what is bound to that origin. */
  async checkLoginPage(frame: Frame, origin: string): Promise<void> {
    const { parts, tab } = this.#access;
    const site = frame.site();
    if (!site || originOf(site) !== origin)
      throw passwordField(`The secret belongs to ${origin}, and the field is on ${site && originOf(site)}.`);
    if ((await parts.writeGuard.scriptedAround(tab)).length > 0) {
      throw passwordField(
        "An agent's script has run in this page or one that can reach it, so it gets no secret until that is loaded anew.",
      );
    }
    this.checkTyping(frame, { mention: "", secret: false });
  }

  /** The right to fill a field of a sign-in form, which ends with its document. */
  async clearForLogin(field: { frame: Frame; id: number }, origin: string): Promise<Clearance> {
    const clearance = await this.clear("fill", field);
    await this.checkLoginPage(field.frame, origin);
    return clearance;
  }

  /** Throws unless the person agrees. A question about the site counts, if it named this step and this account. */
  async confirmSignIn(frame: Frame, account: string, held: boolean): Promise<void> {
    const { permit, parts, step, hasPerson } = this.#access;
    const site = frame.site();
    if (!site) throw restrictedUrl();
    const origin = originOf(site);
    if (!hasPerson) throw nobodyToConfirm(origin);
    await this.clear("fill", { frame });
    const wasNamed = !held && account !== "" && deedOf(step, undefined).detail === account;
    if (wasNamed && permit.situation(site, "act").approvedOnce) return;
    const asking = parts.questions.confirm(
      { kind: "signIn", tabId: this.tabId, origin, account, held },
      this.progress.signal,
    );
    if (!(await this.progress.waitingFor("the user's answer", asking))) throw signInDeclined(origin);
    await this.#access.turns.take();
  }

  /** From now on the browser holds something of the person's for the sites that took part. */
  async noteSignedIn(origin: string): Promise<void> {
    const { privateSites, tabs } = this.#access.parts;
    const family = [this.tabId, ...(await tabs.relativesOf(this.tabId))];
    const shown = family.flatMap((tabId) => tabs.peek(tabId)?.frames.top.site() ?? []);
    for (const site of [new URL(origin), ...shown]) privateSites.forget(site);
    // Its cookies may come only after this call, and would pass for those of a signed-out visit.
    privateSites.markPrivate(new URL(origin));
  }

  /** A recorded sign-in is often sent with Enter in its password field. */
  admitRecordedEnter(): void {
    this.#entersSecretField = this.#access.step.tool.listing === "internal";
  }

  /** Files from the relay's machine leave it only with the person's yes. */
  async confirmUpload(frame: Frame, paths: string[]): Promise<void> {
    const { settings, questions } = this.#access.parts;
    const site = frame.site();
    const question = { kind: "upload", tabId: this.tabId, origin: site ? originOf(site) : "", paths } as const;
    if (settings.current().tier === "full" || (await questions.confirm(question, this.progress.signal))) return;
    throw new ToolError("denied", {
      cause: "The user did not allow these files to be uploaded.",
      next: "Do not retry unasked; tell the user what you wanted to upload.",
    });
  }

  /** Throws unless the agent may send this command of the browser's own. */
  checkCommand(method: string): void {
    checkCommand(this.#access.parts, method);
  }
}
