import type { BrowserEvent, JournalEntry, PdfAnswer, PdfJob, SettingsChange } from "@hermes-tabs/shared-protocol";

import type { Clock } from "./clock.ts";

/** All that the engine needs from where it runs: the extension's worker or the relay. */
export interface Host {
  clock: Clock;
  cdp: CdpPort;
  tabs: TabsPort;
  store: StorePort;
  downloads: DownloadsPort;
  pdf: PdfPort;
  journal: JournalPort;
  /** Absent where nobody can be asked. There the agent's own tabs count as approved and the tier starts at `full`. */
  person?: PersonPort;
  /** Absent where sending cannot be cut off; scripts on unapproved sites are then `pure`. */
  writeGuard?: WriteGuardPort;
  /** Absent where nobody can press Stop. */
  cutOff?: CutOffPort;
  /** Absent where the browser holds nothing of a person's. No site is private there. */
  privacy?: PrivacyPort;
  /** The bundle that calls `installPage`. It runs in an isolated world of every frame. */
  pageScript(): Promise<string>;
  /** The relay's own origins, which no tab may show. */
  ownOrigins(): readonly string[];
  /** The host's own refusals of an address that is to be opened or, with `tabId`, is shown. Throws a `ToolError`. */
  checkAddress?(url: URL, tabId?: number): void;
  /** Lifts the secret-field guard. Honoured only without a `person`. */
  allowPasswords?: boolean;
  notify(event: BrowserEvent): void;
  /** What the host has to tell the agent about a tab, once. */
  takeNotices?(tabId: number): string[];
  /** A frame or a request of the tab's page waits at the browser's prompt for a name and password. */
  showsSignInPrompt?(tabId: number): boolean;
}

export interface CdpPort {
  /**
   * Attaches to a tab, or takes over a session that outlived the last worker.
   * Rejects with a `ToolError` (`debugger_unavailable`, `tab_closed`) that says what the person can do.
   */
  attach(tabId: number, listener: CdpListener): Promise<CdpLink>;
  /** Chromium lets an extension show a `data:` page only by opening a new tab on it. */
  dataPagesNeedNewTab?: boolean;
  /** Chromium takes an extension's debugger off a tab as the PDF viewer starts in it. Attaching again then works. */
  lostToPdfViewer?: boolean;
}

/** `sessionId` names a child session, such as a cross-site frame; the tab's own has none. */
export interface CdpLink {
  /** Commands reach the browser in the order of these calls. Rejects with the browser's own message. */
  send(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown>;
  /** Never rejects, and does not call `detached`. */
  detach(): Promise<void>;
}

export interface CdpListener {
  event(method: string, params: unknown, sessionId: string | undefined): void;
  /** `cancelled`: the person pressed Cancel on the browser's debugger notice. */
  detached(reason: "cancelled" | "lost"): void;
}

export interface TabInfo {
  tabId: number;
  title: string;
  url: string;
  active: boolean;
}

/** Tab ids are integers, higher for newer tabs. */
export interface TabsPort {
  get(tabId: number): Promise<TabInfo | undefined>;
  /** The tab that the person is looking at. */
  active?(): Promise<TabInfo | undefined>;
  /** Opens one of the agent's tabs on `about:blank`, or on `dataUrl` where `dataPagesNeedNewTab`. */
  create(options: { session: string; active: boolean; dataUrl?: string; meantFor?: URL }): Promise<number>;
  /** False where the address belongs in another of the host's browsers than this tab's. */
  suits?(tabId: number, url: URL): boolean;
  /** Loads `about:blank` without the debugger, to leave a page that it cannot attach to. Resolves once it is there. */
  blank?(tabId: number): Promise<void>;
  /** Reloads without the debugger, and resolves once the old document is gone. Needed beside a `writeGuard`. */
  reload?(tabId: number): Promise<void>;
  /** Whether the tab's page can reach the one that opened it. Where this is absent, every page can. */
  hasOpener?(tabId: number): Promise<boolean>;
  /** Marks a tab that a page opened as the agent's, and puts back the tab that it displaced at the front. */
  adopt(tabId: number, openerId: number): Promise<void>;
  /** Takes that mark away. */
  release(tabId: number): Promise<void>;
  close(tabId: number): Promise<void>;
  activate(tabId: number): Promise<void>;
  /** Every tab of the window that holds this one. */
  tabsInWindowOf(tabId: number): Promise<number[]>;
  resizeWindowOf(tabId: number, size: { width: number; height: number }): Promise<void>;
  listen(listener: TabsListener): void;
}

export interface TabsListener {
  /** Any tab that a page opened; the engine decides whether it is the agent's. */
  opened(tabId: number, openerId: number): void;
  closed(tabId: number): void;
  /** The browser gave a tab a new id, as it does when it discards one. */
  replaced(tabId: number, formerId: number): void;
}

/** What a tab showed of a download that it may have started. */
export interface DownloadSign {
  tabId: number;
  urlStart: string;
  atMs: number;
}

export interface DownloadInfo {
  id: string;
  name: string;
  url: string;
  state: "running" | "complete" | "failed";
  /** Received so far. */
  bytes: number;
}

export interface DownloadsPort {
  find(sign: DownloadSign): Promise<DownloadInfo | undefined>;
  /** Rejects with a `ToolError` where the file is out of reach. */
  read(id: string): Promise<Uint8Array>;
  /** Starts a download into the person's own folder, and gives whether that worked. Absent where there is none. */
  save?(name: string, dataUrl: string): Promise<boolean>;
}

/** The relay's reader of PDFs. */
export interface PdfPort {
  /** Ends soon after the signal aborts. */
  run(job: PdfJob, signal: AbortSignal): Promise<PdfAnswer>;
}

export type ActKind =
  | "click"
  | "drag"
  | "type"
  | "fill"
  | "upload"
  | "dialog"
  | "page tool"
  | "command"
  | "capture"
  | "show"
  | "hover"
  | "scroll"
  | "navigate"
  | "script";

export type DeedKind =
  | "read"
  | "picture"
  | "point"
  | "scroll"
  | "wait"
  | "open"
  | "close"
  | "show"
  | "resize"
  | "handOver"
  | "signIn"
  | "file"
  | "click"
  | "drag"
  | "type"
  | "press"
  | "fill"
  | "upload"
  | "accept"
  | "dismiss"
  | "pageTool"
  | "requests"
  | "command"
  | "script"
  | "act";

/** One step, as the person is told of it. All but its kind is untrusted text. */
export interface Deed {
  kind: DeedKind;
  /** The name of the element that it aims at. */
  element: string | undefined;
  /** The text of that element's row or dialog. */
  within?: string;
  /** The text, keys, script or address that it enters. Empty if there is none. */
  detail: string;
  /** The agent's own words. */
  summary: string | undefined;
}

/** What a change of settings gives the agent. Blocked sites are told by those that leave the list. */
export type Loosening = Omit<SettingsChange, "blockedSites"> & { unblocked?: string[] };

export interface Question {
  tabId: number;
  session: string;
  /** The site's origin, or `data:` and the like for a page that has none. */
  origin: string;
  /** `send`: to open an address that the agent wrote after it had read something private. */
  wants: "read" | "send" | "act" | "script";
  /** The whole address, where it could carry what the agent has read. Untrusted text. */
  address?: string;
  /** It is asked because the person has pressed Stop. */
  stopped?: boolean;
  /** All that "once" covers: the step that asks, and then the rest of its batch. */
  deeds: Deed[];
}

/** `read` gives the site the rule of that name. */
export type Answer = "once" | "read" | "session" | "always" | "all_1h" | "no";

/** A yes-or-no question that grants nothing lasting. */
export type Confirmation =
  | { kind: "upload"; tabId: number; origin: string; paths: string[] }
  | { kind: "file"; session: string; paths: string[] }
  | { kind: "resize"; tabId: number; width: number; height: number }
  | { kind: "clipboard"; tabId: number; origin: string }
  /** `account` is empty where it is not known. `held`: the password is the one that the form holds, not a stored one. */
  | { kind: "signIn"; tabId: number; origin: string; account: string; held: boolean }
  | { kind: "record"; tabId: number; origin: string }
  | { kind: "loosen"; change: Loosening };

/** When a signal aborts, the host takes its question down and resolves as for a no. */
export interface HandOver {
  /** Empty where the person has taken the tab by themselves, to point at something. */
  message: string;
  /** The person marks elements, and may add a note. */
  pick?: boolean;
}

export interface PersonPort {
  /** False for a headless browser, whose windows can be reached only by remote debugging. */
  hasScreen: boolean;
  ask(question: Question, signal: AbortSignal): Promise<Answer>;
  confirm(confirmation: Confirmation, signal: AbortSignal): Promise<boolean>;
  /** Shows the agent's message; resolves to the person's note on Done, and to undefined if they decline. */
  handOver(request: HandOver & { tabId: number }, signal: AbortSignal): Promise<string | undefined>;
  /** Brings the window that waits for an answer to the front, as the person has asked in this tab. */
  showWindow?(tabId: number): void;
  /** This many questions wait behind the one that is shown. */
  showWaiting?(count: number): void;
  /** Changes through `/admin` gave the agent more. Shows one notification with Undo, in place of the last. */
  offerUndo(change: Loosening): void;
}

/** Ends the sending of a script that outlives its call. It needs no debugger, as Stop takes that away. */
export interface CutOffPort {
  /** An agent's script is about to run in the tab's present page. */
  noteScript(tabId: number): void;
  /** If one has run there since the last time, lets that page send nothing more, tells the person, and gives true. */
  impose(tabId: number): Promise<boolean>;
}

export interface WriteGuardPort {
  /** Lets the tab send only GET and HEAD. False, with nothing raised, where that would cut off the person's own tabs. */
  raise(tabId: number, origin: string): Promise<boolean>;
  /** Guards the tab that `open` creates from its very first request. */
  raiseForNewTab(open: () => Promise<number>): Promise<number>;
  lower(tabId: number): Promise<void>;
}

export interface CookieFacts {
  /** Changes with the value, and does not give it away. */
  digest: string;
  /** It is also sent from other sites' pages. */
  crossSite: boolean;
}

/** Stops the requests that meet all its conditions. A host stands for its subdomains too. */
export interface Fence {
  /** `pages` are the documents of top frames, and `parts` all else. */
  stops: "pages" | "parts";
  /** With `except` and `from`, it also stops the parts that workers ask for. */
  tabs: { only: number[] } | { except: number[] };
  from?: string[];
  notFrom?: string[];
  to: { only: string[] } | { except: string[] };
}

/** News of the top frames of all tabs, the person's too. */
export interface PrivacyListener {
  departing(tabId: number): void;
  answered(tabId: number, url: string, ip: string): void;
  arrived(tabId: number, url: string): void;
  /** A fence, or another rule of the browser's, has stopped the request. */
  fencedIn(tabId: number, url: string): void;
  /** A server has asked for an HTTP login. */
  askedForLogin(tabId: number, url: string): void;
}

export interface PrivacyPort {
  /** Those of a domain and all its subdomains. */
  cookiesOf(domain: string): Promise<CookieFacts[]>;
  /** Asks the page in a tab without the debugger. */
  hasStoredData(tabId: number): Promise<boolean>;
  allTabs(): Promise<{ tabId: number; url: string }[]>;
  /** Replaces all fences in one step. They outlive the worker. */
  setFences(fences: Fence[]): Promise<void>;
  listen(listener: PrivacyListener): void;
}

/** Outlives the browser, and is out of every agent's reach. Pictures are base64 of JPEG files, under their entry's id. */
export interface JournalPort {
  /** In any order. */
  load(): Promise<JournalEntry[]>;
  /** Each takes the place of the entry with its id. */
  save(entries: JournalEntry[]): Promise<void>;
  loadPicture(id: string): Promise<string | undefined>;
  savePicture(id: string, data: string): Promise<void>;
  remove(ids: { entries: string[]; pictures: string[] }): Promise<void>;
}

/** Values are plain JSON. */
export interface StoreArea {
  readAll(): Promise<Record<string, unknown>>;
  set(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  /** Only where other engines write too: no other change comes between the reading and the writing. */
  update?(key: string, change: (stored: unknown) => unknown): Promise<void>;
}

export interface StorePort {
  /** Outlives the browser. */
  lasting: StoreArea;
  /** Outlives the worker, but not the browser. */
  session: StoreArea;
}
