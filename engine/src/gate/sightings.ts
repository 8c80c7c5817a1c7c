import * as z from "zod";
import type { Frame } from "../browser/frame.ts";
import type { Tab } from "../browser/tab.ts";
import type { TabKeeper } from "../browser/tab-keeper.ts";
import type { Caller } from "../state/grants.ts";
import type { KeptState } from "../state/kept-state.ts";
import type { Step } from "./step.ts";

const KEY = "sightings:";
const MAX_CALLERS_PER_TAB = 50;

const lastingSchema = z.object({
  session: z.string(),
  client: z.string().optional(),
  loaderId: z.string(),
  url: z.string(),
});
const storedSchema = z.object({ sightings: z.array(lastingSchema) });

/** The page that a caller's last reply from a tab was about. */
interface Sighting extends z.infer<typeof lastingSchema> {
  /** Undefined where no reply is known to have given it. */
  title?: string;
  historyKey?: string;
  /** By id, where the frames stood that had been read. */
  frames?: Map<string, string>;
  /** The caller's last step sent input, so a late navigation is that input's doing. */
  acted?: boolean;
  /** Someone else has had a hand on the tab since, or nobody was there to tell. */
  disturbed: boolean;
  /** The call in which someone else's page turned up. Its later steps were planned for the page before. */
  surprisedCall?: number;
  /** How many clicks and keys of the person's the tab had got by then, and by the caller's last action. */
  personsInputs?: number;
  personsInputsAtAction?: number;
}

function placeOf({ loaderId, url }: Pick<Frame, "loaderId" | "url">): string {
  return `${loaderId} ${url}`;
}

function isOf(caller: Caller): (sighting: Caller) => boolean {
  return ({ session, client }) => session === caller.session && client === caller.client;
}

/** What each caller has seen of each tab, so that none acts on a page that it does not know. */
export class Sightings {
  /** By tab, oldest first. */
  private readonly byTab = new Map<number, Sighting[]>();
  /** By tab, who last sent it input. */
  private readonly leaders = new Map<number, Caller>();

  constructor(
    private readonly state: KeptState,
    tabs: Pick<TabKeeper, "created" | "lost">,
  ) {
    for (const key of state.keysLeft().filter((each) => each.startsWith(KEY))) {
      const left = state.restore(key, storedSchema)?.sightings ?? [];
      this.byTab.set(
        Number(key.slice(KEY.length)),
        left.map((sighting) => ({ ...sighting, disturbed: true })),
      );
    }
    tabs.created.on((tab) => {
      const disturb = (): void => this.disturb(tab.tabId);
      tab.person.stirred.on(disturb);
      tab.sessionStarted.on((sessionId) => sessionId === undefined && disturb());
    });
    tabs.lost.on((tabId) => {
      this.leaders.delete(tabId);
      if (this.byTab.delete(tabId)) state.forget(KEY + tabId);
    });
  }

  hasSeen(caller: Caller, tabId: number): boolean {
    return this.own(caller, tabId) !== undefined;
  }

  isLedByAnother(caller: Caller, tabId: number): boolean {
    const leader = this.leaders.get(tabId);
    return leader !== undefined && !isOf(caller)(leader);
  }

  /** Whether the caller's last reply from this tab gave the same title and address. */
  wasTold(caller: Caller, { tabId, frames: { top } }: Tab): boolean {
    const seen = this.own(caller, tabId);
    return seen?.title === top.title && seen.url === top.url;
  }

  /** Someone else has led the tab away from what the caller saw. */
  isLedAway({ call }: Step, tab: Tab): boolean {
    const seen = this.inherited(call, tab.tabId);
    if (!seen) return false;
    const frameMoved = (frame: Frame): boolean => (seen.frames?.get(frame.id) ?? placeOf(frame)) !== placeOf(frame);
    const moved = placeOf(seen) !== placeOf(tab.frames.top) || tab.frames.all().some(frameMoved);
    return seen.surprisedCall === call.number || (seen.disturbed && moved);
  }

  /**
   * Also where the page has moved on by itself since the caller looked. One that only rewrites its address, as maps
   * do, has not. `refresh` has the page say which entry of its history it is at.
   */
  async isUnseen(step: Step, tab: Tab, refresh: () => Promise<unknown>): Promise<boolean> {
    const seen = this.inherited(step.call, tab.tabId);
    const { top } = tab.frames;
    if (this.isLedAway(step, tab)) return true;
    if (!seen || seen.acted || placeOf(seen) === placeOf(top)) return false;
    if (seen.loaderId !== top.loaderId) return true;
    await refresh();
    return seen.historyKey !== top.historyKey;
  }

  /** The person has been at work on a page that the caller has not seen. */
  holdsUnseenWork(step: Step, tab: Tab): boolean {
    const inputs = this.inherited(step.call, tab.tabId)?.personsInputs ?? tab.person.inputs;
    return inputs !== tab.person.inputs && this.isLedAway(step, tab);
  }

  personsInputsAtLastAction(caller: Caller, tabId: number): number | undefined {
    return this.inherited(caller, tabId)?.personsInputsAtAction;
  }

  /** A step sends its first input, so whatever follows is its doing. */
  noteInput({ call: { session, client }, effect }: Step, tab: Tab): void {
    const seen = this.own({ session, client }, tab.tabId);
    this.disturb(tab.tabId, seen);
    if (effect === "read") return;
    this.leaders.set(tab.tabId, { session, client });
    if (seen) Object.assign(seen, { acted: true, disturbed: false, surprisedCall: undefined });
  }

  /** The step's reply is about the page that the tab shows now. */
  note(step: Step, tab: Tab): void {
    const { call, effect, ledger } = step;
    const { tabId, frames, person } = tab;
    const before = this.own(call, tabId);
    const acted = effect !== "read" && !ledger.mayStartAgain;
    const sighting: Sighting = {
      session: call.session,
      client: call.client,
      loaderId: frames.top.loaderId,
      url: frames.top.url,
      title: frames.top.title,
      historyKey: frames.top.historyKey,
      frames: new Map(frames.all().flatMap((frame) => (frame.world?.read ? [[frame.id, placeOf(frame)]] : []))),
      acted,
      disturbed: false,
      surprisedCall: before && effect !== "navigate" && this.isLedAway(step, tab) ? call.number : undefined,
      personsInputs: person.inputs,
      personsInputsAtAction: acted ? person.inputs : before?.personsInputsAtAction,
    };
    const others = this.byTab.get(tabId)?.filter((each) => each !== before) ?? [];
    const sightings = [...others, sighting].slice(-MAX_CALLERS_PER_TAB);
    this.byTab.set(tabId, sightings);
    if (!before || placeOf(before) !== placeOf(sighting))
      this.state.save(KEY + tabId, storedSchema.parse({ sightings }));
  }

  private own(caller: Caller, tabId: number): Sighting | undefined {
    return this.byTab.get(tabId)?.find(isOf(caller));
  }

  /** Some programs connect anew for each call, so a new client knows what its session saw last. */
  private inherited(caller: Caller, tabId: number): Sighting | undefined {
    return this.own(caller, tabId) ?? this.byTab.get(tabId)?.findLast(({ session }) => session === caller.session);
  }

  private disturb(tabId: number, except?: Sighting): void {
    for (const sighting of this.byTab.get(tabId) ?? []) if (sighting !== except) sighting.disturbed = true;
  }
}
