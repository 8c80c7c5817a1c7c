import { type ListedTab, MAX_TITLE_CHARS, parseUrl, shorten, showUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { Confirmation } from "../../base/ports.ts";
import type { Progress } from "../../base/progress.ts";
import type { Provenance } from "../../browser/provenance.ts";
import { BLANK, withoutQuery } from "../../policy/urls.ts";
import { type Grant, ownerOf } from "../../state/grants.ts";
import type { Step } from "../step.ts";
import type { PowerParts } from "./access.ts";
import type { TabChooser } from "./tab-chooser.ts";

type DeskParts = Pick<PowerParts, "host" | "grants" | "tabs" | "privacy" | "privateSites" | "questions" | "settings">;

/** The browser names a page without a title by its address, spelled in a way that would escape masking. */
function titleOf({ title, url }: { title: string; url: string }): string {
  const host = parseUrl(url)?.host.replace(/^www\./, "");
  return host && withoutQuery(title).includes(host) && /[?#].*=/.test(title) ? withoutQuery(title) : title;
}

/** A tab that may not be read now is listed without what it shows. */
export function listedTab(
  tab: Omit<ListedTab, "title" | "url">,
  shown: { title: string; url: string } | undefined,
): ListedTab {
  const { tabId, owner, active } = tab;
  const title = shown ? shorten(titleOf(shown), MAX_TITLE_CHARS) : "(you may not read this tab now)";
  return { tabId, owner, title, url: showUrl(shown?.url ?? ""), active };
}

/** The powers of a step that reads, and needs no single tab. */
export class Desk {
  readonly session: string;
  readonly progress: Progress;
  readonly #parts: DeskParts;
  readonly #step: Step;

  constructor(parts: DeskParts, step: Step) {
    this.#parts = parts;
    this.#step = step;
    this.session = step.call.session;
    this.progress = step.call.progress;
  }

  mayShow(provenance: Provenance): boolean {
    return provenance.every((site) => this.#step.permitFor(undefined).allows(site, "read"));
  }

  async listTabs(createIfEmpty: boolean): Promise<ListedTab[]> {
    const { grants, tabs } = this.#parts;
    const { session } = this;
    // The agent now sees that its last tab is gone, so another may become the default.
    const last = grants.lastUsedBy(this.#step.call);
    if (typeof last === "number" && !grants.isUsable(grants.resolve(last), session))
      grants.setLastUsed(this.#step.call, null);
    if (createIfEmpty && grants.usableBy(session).length === 0) {
      await this.#step.permitFor(undefined).require(BLANK, "navigate");
      await tabs.open({ session, active: false });
    }
    return (await Promise.all(grants.usableBy(session).map((grant) => this.#list(grant)))).flat();
  }

  /** What a file of the person's holds is as private as their sites are. One that an agent `saved` may hold theirs. */
  async admitFile(path: string, saved: boolean): Promise<void> {
    const { settings, questions, privateSites } = this.#parts;
    const asks = !saved && settings.current().tier !== "full";
    const question = { kind: "file", session: this.session, paths: [path] } satisfies Confirmation;
    if (asks && !(await questions.confirm(question, this.progress.signal))) {
      throw new ToolError("denied", {
        cause: "The user did not allow the program to read this file.",
        next: "Do not retry unasked; tell the user what you wanted it for.",
      });
    }
    privateSites.noteReader(this.session);
  }

  async #list(grant: Grant): Promise<ListedTab[]> {
    const info = await this.#parts.host.tabs.get(grant.tabId);
    if (!info) return [];
    const permit = this.#step.permitFor(grant.tabId);
    const url = grant.handedOver === undefined ? parseUrl(info.url || BLANK.href) : undefined;
    if (url) await this.#parts.privacy.reviewListed(permit, grant.tabId, url);
    const readable = permit.allows(url, "read");
    return [listedTab({ ...info, owner: ownerOf(grant) }, readable ? info : undefined)];
  }
}

/** The power to close a tab of the agent's own. */
export class Closer {
  readonly #chooser: TabChooser;
  readonly #step: Step;

  constructor(chooser: TabChooser, step: Step) {
    this.#chooser = chooser;
    this.#step = step;
  }

  /** Gives the id of the tab. */
  async close(): Promise<number> {
    const tabId = await this.#chooser.meantBy(this.#step);
    this.#step.permitFor(tabId).check(BLANK, "navigate");
    if (await this.#chooser.closeOwn(this.#step, tabId)) return tabId;
    throw new ToolError("denied", {
      cause: `Tab ${tabId} is with the user, and only they can close it.`,
      next: "Leave it open.",
    });
  }
}
