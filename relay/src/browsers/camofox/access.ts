import { type ActKind, type PageEffect, Pager, passwordField, type Step } from "@hermes-tabs/engine";
import {
  advise,
  type ElementName,
  type Line,
  parseRef,
  parseUrl,
  quote,
  type Result,
  ToolError,
} from "@hermes-tabs/shared-protocol";
import { resolveName } from "../hosted/names.ts";
import { type CamofoxClient, unsupported } from "./client.ts";
import type { Inspection } from "./inspection.ts";
import type { CamofoxOptions } from "./options.ts";
import { outlineOf, type SnapshotNode, targetOf, withoutValues } from "./outline.ts";
import type { CamofoxSession } from "./session.ts";
import type { CamofoxTab } from "./tab.ts";

/** What a step works with. */
export interface Context {
  step: Step;
  client: CamofoxClient;
  options: CamofoxOptions;
  session: CamofoxSession;
  /** Hides in a file's text what is hidden in a reply's. */
  conceal(text: string): string;
}

/** The page as the agent may see it. */
export interface View {
  url: string;
  nodes: SnapshotNode[];
  inspection: Inspection | undefined;
}

const TOP_OF_PAGE_CHARS = 4_000;

/** An address that was rewritten for the server is judged under both of its names. */
export function namesOf({ options }: Context, url: URL | undefined): (URL | undefined)[] {
  return [url, url && options.inward(url)];
}

export async function requireAllowed(context: Context, url: URL | undefined, effect: PageEffect): Promise<void> {
  if (url) await resolveName(url);
  for (const name of namesOf(context, url)) await context.step.permitFor(undefined).require(name, effect);
}

/** One step's line to one tab. Camofox tells of no navigation, so the address is judged at every look. */
export class Access {
  readonly pager: Pager<undefined>;
  readonly signal: AbortSignal;
  readonly allowsSecrets: boolean;
  #page = { title: "", url: "" };
  /** The name of the element that was last aimed at. */
  #aimedAt: string | undefined;

  constructor(
    readonly context: Context,
    readonly tab: CamofoxTab,
  ) {
    this.pager = new Pager(tab.cursors, undefined, () => [this.url]);
    this.signal = context.step.call.progress.signal;
    this.allowsSecrets = context.step.permitFor(undefined).allowsSecrets;
  }

  get url(): string {
    return this.#page.url;
  }

  /** Learns where the tab is. */
  async locate(): Promise<void> {
    this.#page = await this.context.session.shownIn(this.tab, this.signal);
  }

  /** The one way in which input leaves. */
  async send(kind: ActKind, route: string, fields: object = {}): Promise<Buffer> {
    const { client, step } = this.context;
    this.signal.throwIfAborted();
    step.ledger.intend({ kind, named: [{ name: this.#aimedAt }], secret: this.allowsSecrets });
    step.ledger.sent();
    const answer = await client.bytes({ ...this.tab.request("POST", route, fields, this.signal), isInput: true });
    step.ledger.arrived();
    return answer;
  }

  /** Judges the page and its frames, for the step's effect unless another is named. */
  async enter(effect = this.context.step.effect as PageEffect): Promise<Inspection | undefined> {
    await this.locate();
    await requireAllowed(this.context, parseUrl(this.url), effect);
    const inspection = await this.tab.inspect(this.signal);
    this.#checkFrames(inspection?.hasOpaqueFrames === true);
    return inspection;
  }

  async view(effect?: PageEffect): Promise<View> {
    const inspection = await this.enter(effect);
    const { url = this.url, nodes } = await this.tab.snapshot(this.signal);
    await requireAllowed(this.context, parseUrl(url), effect ?? (this.context.step.effect as PageEffect));
    this.#checkFrames(!inspection && nodes.some(({ role }) => role === "iframe"));
    const showsValues = this.allowsSecrets || (inspection && !inspection.secretsFilled && !inspection.hasOpaqueFrames);
    return { url, inspection, nodes: showsValues ? nodes : withoutValues(nodes) };
  }

  /** How Camofox names, at this moment, the element that a call means. */
  aim({ nodes }: View, { ref, selector, target: words }: ElementName): { node?: SnapshotNode; target: object } {
    if (words !== undefined) throw unsupported('Using "target"');
    if (ref === undefined) return { target: { selector } };
    const node = nodes.find((each) => each.ref === parseRef(ref));
    this.#aimedAt = node?.name;
    const target = node && targetOf(nodes, node);
    if (target) return { node, target };
    if (node) throw unsupported("Aiming at this element of a frame");
    throw new ToolError("stale_ref", {
      cause: `${quote(ref, 40)} is not on the page.`,
      next: advise`Call ${"read_page"} again.`,
    });
  }

  /** Throws unless text or keys may go where the focus is. */
  checkFocus(inspection: Inspection | undefined): void {
    if (this.allowsSecrets || inspection?.focus === "plain") return;
    if (inspection?.focus === "secret") throw passwordField("That is a secret field, which takes nothing from tools.");
    throw unsupported("Typing into a field that cannot be told from a password field");
  }

  outlineOf(nodes: SnapshotNode[]): string[] {
    return outlineOf(nodes, this.context.step.call.wording.refPrefix);
  }

  result(lines: Line[], rest: Partial<Result> = {}): Result {
    const page = { tabId: this.tab.tabId, title: this.#page.title, url: this.url };
    return { ...rest, lines: [{ heading: { tabId: page.tabId, page } }, ...lines], page };
  }

  topOfPage({ nodes }: View): Promise<Line[]> {
    return this.pager.first(this.outlineOf(nodes), TOP_OF_PAGE_CHARS);
  }

  /** What an action did, and what followed from it. */
  async changesAfter(did: string, before: View): Promise<Result> {
    this.context.step.ledger.arrived(did);
    const after = await this.view("read");
    if (after.url !== before.url) return this.result([`${did} The page is now:`, ...(await this.topOfPage(after))]);
    const linesOf = ({ nodes }: View): Set<string> => new Set(this.outlineOf(nodes).map((line) => line.trim()));
    const onlyIn = (one: Set<string>, other: Set<string>, mark: string): string[] =>
      [...one].filter((line) => !other.has(line)).map((line) => `${mark} ${line}`);
    const [was, now] = [linesOf(before), linesOf(after)];
    const changes = [...onlyIn(now, was, "+"), ...onlyIn(was, now, "-")];
    return this.result([
      did,
      ...(await this.pager.first(changes.length > 0 ? changes : ["Nothing changed."], TOP_OF_PAGE_CHARS)),
    ]);
  }

  #checkFrames(hasOpaqueFrames: boolean): void {
    const { blockedSites } = this.context.step.permitFor(undefined).situation(undefined, "read").settings;
    if (hasOpaqueFrames && blockedSites.length > 0)
      throw unsupported("Keeping blocked sites out of a page with another origin's frame");
  }
}
