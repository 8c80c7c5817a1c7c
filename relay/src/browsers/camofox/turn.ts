import { describePage, type PageEffect, passwordField } from "@hermes-tabs/engine";
import { parseRef, parseUrl, quote, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { CamofoxClient } from "./client.ts";
import type { Inspection } from "./inspection.ts";
import { outlineOf, type SnapshotNode, withoutValues } from "./outline.ts";
import { type Rules, unsupported } from "./rules.ts";
import type { CamofoxSession } from "./session.ts";
import type { CamofoxTab } from "./tab.ts";

/** What a step works with. */
export interface Context {
  client: CamofoxClient;
  rules: Rules;
  session: CamofoxSession;
  signal: AbortSignal;
}

/** The page as the agent may see it. */
export interface View {
  url: string;
  nodes: SnapshotNode[];
  inspection: Inspection | undefined;
}

const TOP_OF_PAGE_CHARS = 4_000;

/** One step's turn on one tab. Camofox tells of no navigation, so the address is judged at every look. */
export class Turn {
  readonly context: Context;
  readonly tab: CamofoxTab;
  readonly #effect: PageEffect;
  #page = { title: "", url: "" };

  constructor(context: Context, tab: CamofoxTab, effect: PageEffect) {
    this.context = context;
    this.tab = tab;
    this.#effect = effect;
  }

  get url(): string {
    return this.#page.url;
  }

  /** Learns where the tab is. */
  async locate(): Promise<void> {
    this.#page = await this.context.session.shownIn(this.tab, this.context.signal);
  }

  post(route: string, fields: object = {}): Promise<Buffer> {
    return this.context.client.bytes(this.tab.request("POST", route, fields, this.context.signal));
  }

  /** Judges the page and its frames. `effect` is that of the step, unless the step is over. */
  async enter(effect: PageEffect = this.#effect): Promise<Inspection | undefined> {
    const { rules, signal } = this.context;
    await this.locate();
    rules.check(parseUrl(this.url), effect);
    const inspection = await this.tab.inspect(signal);
    rules.checkFrames(inspection?.hasOpaqueFrames === true);
    return inspection;
  }

  async view(effect: PageEffect = this.#effect): Promise<View> {
    const { rules, signal } = this.context;
    const inspection = await this.enter(effect);
    const { url = this.url, nodes } = await this.tab.snapshot(signal);
    rules.check(parseUrl(url), effect);
    rules.checkFrames(!inspection && nodes.some(({ role }) => role === "iframe"));
    const showsValues = rules.allowsSecrets || (inspection && !inspection.secretsFilled && !inspection.hasOpaqueFrames);
    return { url, inspection, nodes: showsValues ? nodes : withoutValues(nodes) };
  }

  /** How Camofox names, at this moment, the element that a call means. */
  aim(
    { nodes }: View,
    { ref, selector }: { ref?: string; selector?: string },
  ): { node?: SnapshotNode; target: object } {
    if (ref === undefined) return { target: { selector } };
    const node = nodes.find((each) => each.ref === parseRef(ref));
    if (node) return { node, target: { ref: node.theirRef } };
    throw new ToolError("stale_ref", { cause: `${quote(ref, 40)} is not on the page.`, next: "Call read_page again." });
  }

  /** Throws unless text or keys may go where the focus is. */
  checkFocus(inspection: Inspection | undefined): void {
    if (this.context.rules.allowsSecrets || inspection?.focus === "plain") return;
    if (inspection?.focus === "secret") throw passwordField("That is a secret field, which takes nothing from tools.");
    throw unsupported("Typing into a field that cannot be told from a password field");
  }

  reply(text: string, rest: Partial<ToolReply> = {}): ToolReply {
    const { tabId } = this.tab;
    const { title, url } = this.#page;
    return { ...rest, text: `tab ${tabId} ${describePage(title, url)}\n${text}`, page: { tabId, title, url } };
  }

  topOfPage({ nodes }: View): string {
    return this.tab.pager.first(outlineOf(nodes), TOP_OF_PAGE_CHARS);
  }

  /** What an action did, and what followed from it. */
  async replyWithChanges(did: string, before: View, rest?: Partial<ToolReply>): Promise<ToolReply> {
    const after = await this.view("read").catch((error: unknown) => {
      if (!(error instanceof ToolError) || error.code === "backend_error") throw error;
      throw new ToolError(error.code, { ...error.explanation, cause: `${did} Then: ${error.explanation.cause}` });
    });
    if (after.url !== before.url) return this.reply(`${did} The page is now:\n${this.topOfPage(after)}`, rest);
    const linesOf = ({ nodes }: View): Set<string> => new Set(outlineOf(nodes).map((line) => line.trim()));
    const onlyIn = (one: Set<string>, other: Set<string>, mark: string): string[] =>
      [...one].filter((line) => !other.has(line)).map((line) => `${mark} ${line}`);
    const [was, now] = [linesOf(before), linesOf(after)];
    const changes = [...onlyIn(now, was, "+"), ...onlyIn(was, now, "-")];
    const shown = changes.length > 0 ? this.tab.pager.first(changes, TOP_OF_PAGE_CHARS) : "Nothing changed.";
    return this.reply(`${did}\n${shown}`, rest);
  }
}
