import {
  applySettingsChange,
  DEFAULT_SETTINGS,
  dropFailure,
  parseSettingsChange,
  type Settings,
  type SettingsChange,
  settingsAt,
  settingsSchema,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Host, Loosening } from "../base/ports.ts";
import { Emitter } from "../base/waiting.ts";
import { joinLoosenings, looseningPart } from "../policy/loosening.ts";
import { siteOfHost } from "../policy/urls.ts";
import type { Grants } from "./grants.ts";
import type { Prompts } from "./prompts.ts";
import { type Layers, lastingPart, layered, layersSchema, reverted, undone, withChange } from "./settings-layers.ts";

const KEY = "settings";
const UNDO_KEY = "settingsUndo";
const CAREFUL_KEY = "beforeCareful";
const VERSION = 1;

/** Keys that a later release adds are simply missing from an earlier one's. */
const storedSchema = z.object({ version: z.literal(VERSION), settings: settingsSchema.partial() });
/** All that the notification with Undo lists, taken as one change. */
const undoSchema = z.object({
  version: z.literal(VERSION),
  before: layersSchema,
  after: layersSchema,
  liftedStops: z.array(z.string()),
  told: z.custom<Loosening>(),
});
const carefulSchema = settingsSchema.pick({ confirmLoosening: true, askToRead: true, scripts: true });
const beforeCarefulSchema = z.object({ version: z.literal(VERSION), settings: carefulSchema });

type Undo = z.infer<typeof undoSchema>;
type CarefulSettings = z.infer<typeof carefulSchema>;
type SettingsHost = Pick<Host, "clock" | "store" | "person" | "notify">;

/** Scripts that already change nothing unasked stay as they are. */
function careful({ scripts }: CarefulSettings): CarefulSettings {
  return { confirmLoosening: true, askToRead: true, scripts: scripts === "guarded" ? "ask" : scripts };
}

function allowedOrigins({ sites = {} }: SettingsChange): string[] {
  return Object.keys(sites).filter((origin) => sites[origin] === "always" || sites[origin] === "session");
}

/** A pasted address, or a new name with `www.`, means the whole site. Any other name means just what it says. */
function withWholeSitesBlocked(change: SettingsChange, raw: unknown, blocked: string[]): SettingsChange {
  if (!change.blockedSites) return change;
  const typed = (raw as { blockedSites: string[] }).blockedSites;
  const blockedSites = change.blockedSites.map((host, index) => {
    const meansSite = typed[index]?.includes("/") || (host.startsWith("www.") && !blocked.includes(host));
    return meansSite ? siteOfHost(host) : host;
  });
  return { ...change, blockedSites };
}

export class ChangeDeclined extends Error {}

export class SettingsKeeper {
  /** Gives the change as it was asked for, which is empty for an Undo. */
  readonly changed = new Emitter<[SettingsChange]>();
  private undo: Undo | undefined;
  private beforeCareful: CarefulSettings | undefined;

  private constructor(
    private readonly host: SettingsHost,
    private readonly grants: Grants,
    private readonly prompts: Prompts,
    private layers: Layers,
  ) {}

  static async load(host: SettingsHost, grants: Grants, prompts: Prompts): Promise<SettingsKeeper> {
    const [lasting, session] = await Promise.all([host.store.lasting.readAll(), host.store.session.readAll()]);
    const stored = session[KEY] ?? lasting[KEY];
    const defaults: Settings = host.person ? DEFAULT_SETTINGS : { ...DEFAULT_SETTINGS, tier: "full" };
    // Settings that cannot be read, such as a newer release's, may have blocked something: start switched off.
    const saved = stored === undefined ? {} : (storedSchema.safeParse(stored).data?.settings ?? { enabled: false });
    const lastingSites = storedSchema.safeParse(lasting[KEY]).data?.settings.sites ?? {};
    const keeper = new SettingsKeeper(host, grants, prompts, layered({ ...defaults, ...saved }, lastingSites));
    keeper.undo = undoSchema.safeParse(session[UNDO_KEY]).data;
    keeper.beforeCareful = beforeCarefulSchema.safeParse(lasting[CAREFUL_KEY]).data?.settings;
    return keeper;
  }

  current(): Settings {
    return settingsAt(this.layers.settings, this.host.clock.now());
  }

  rulesAfterRestart(): Settings["sites"] {
    return lastingPart(this.layers).sites;
  }

  /** Applies a change whole or not at all. */
  async change(raw: unknown, by: "person" | "admin", signal?: AbortSignal): Promise<void> {
    const change = withWholeSitesBlocked(parseSettingsChange(raw), raw, this.current().blockedSites);
    const loosening = this.looseningIn(change);
    const announces = by === "admin" && this.host.person && Object.keys(loosening).length > 0;
    const needsConfirmation = announces && this.current().confirmLoosening;
    if (needsConfirmation) await this.confirm(change, loosening, signal);
    const before = { ...this.layers, settings: this.current() };
    const after = layered(
      applySettingsChange(before.settings, change, this.host.clock.now()),
      this.rulesAfterRestart(),
    );
    const liftedStops = allowedOrigins(change).filter((origin) => this.grants.stops.holdOn(origin));
    for (const origin of liftedStops) this.grants.stops.lift(origin);
    for (const [origin, rule] of Object.entries(change.sites ?? {})) {
      // Whoever revokes a site also means the tabs that were shared on it.
      if (rule === null || rule === "off") this.grants.unapprove(origin);
    }
    await this.replace(after, change).catch(async (error: unknown) => {
      // A change that is reported as failed must not hold.
      for (const origin of liftedStops) this.grants.stops.add(origin);
      await dropFailure(this.replace(this.layers === after ? before : undone(this.layers, before, after), {}));
      throw error;
    });
    if (by === "person") this.host.notify({ kind: "settings", change });
    if (announces && !needsConfirmation)
      await this.offerUndo({ version: VERSION, before, after, liftedStops, told: loosening });
  }

  /** Switching it off brings back what stood before, but for what the person has set since. */
  async setCareful(on: boolean): Promise<void> {
    const { lasting } = this.host.store;
    const now = carefulSchema.parse(this.current());
    const before = this.beforeCareful ?? { ...now, confirmLoosening: false, askToRead: false };
    this.beforeCareful = on ? now : undefined;
    await Promise.all([
      this.change(on ? careful(now) : reverted(now, before, careful(before)), "person"),
      on ? lasting.set(CAREFUL_KEY, { version: VERSION, settings: now }) : lasting.remove(CAREFUL_KEY),
    ]);
  }

  async undoLoosening(): Promise<void> {
    const { undo } = this;
    if (!undo) return;
    for (const origin of undo.liftedStops) this.grants.stops.add(origin);
    const now = { ...this.layers, settings: this.current() };
    await Promise.all([this.keepLoosening(), this.replace(undone(now, undo.before, undo.after), {})]);
    this.host.notify({ kind: "settings", change: { undo: true } });
  }

  async keepLoosening(): Promise<void> {
    this.undo = undefined;
    await this.host.store.session.remove(UNDO_KEY);
  }

  /** A change also loosens where it lifts a Stop, or drops a rule that a restart would have brought back. */
  private looseningIn(change: SettingsChange): Loosening {
    const now = this.current();
    const stopped = allowedOrigins(change).filter((origin) => this.grants.stops.holdOn(origin));
    const dropped = Object.entries(this.layers.beneath).filter(([origin]) => change.sites?.[origin] !== "session");
    const stricter = Object.fromEntries([...dropped, ...stopped.map((origin) => [origin, "ask"])]);
    const against = (sites: Settings["sites"]): Loosening =>
      looseningPart({ ...now, sites: { ...now.sites, ...sites } }, change, this.host.clock.now());
    const { sites } = against(stricter);
    return joinLoosenings(against({}), sites ? { sites } : {});
  }

  private async confirm(change: SettingsChange, loosening: Loosening, signal: AbortSignal | undefined): Promise<void> {
    if (loosening.confirmLoosening === false) {
      throw new ChangeDeclined("Only the extension's options page can turn confirmLoosening off. Nothing was changed.");
    }
    const { askTimeoutSeconds } = this.current();
    if (!(await this.prompts.confirm({ kind: "loosen", change: loosening }, askTimeoutSeconds, signal))) {
      throw new ChangeDeclined(
        "confirmLoosening is on, and this change was not confirmed in the browser. Nothing was changed.",
      );
    }
    if (JSON.stringify(joinLoosenings(loosening, this.looseningIn(change))) !== JSON.stringify(loosening)) {
      throw new ChangeDeclined(
        "The settings became stricter while the question was open, so the change would do more than it said. Nothing was changed; send it again.",
      );
    }
  }

  /** Adds a change to those that the notification already offers to take back. */
  private async offerUndo(latest: Undo): Promise<void> {
    const earlier = this.undo;
    const undo = earlier
      ? {
          ...latest,
          before: undone(latest.before, earlier.before, earlier.after),
          liftedStops: [...new Set([...earlier.liftedStops, ...latest.liftedStops])],
          told: joinLoosenings(earlier.told, latest.told),
        }
      : latest;
    this.undo = undo;
    this.host.person?.offerUndo(undo.told);
    await this.host.store.session.set(UNDO_KEY, undo);
  }

  private async replace(layers: Layers, change: SettingsChange): Promise<void> {
    const { lasting } = this.host.store;
    const [before, settings] = [lastingPart(this.layers), lastingPart(layers)];
    const addChange = (stored: unknown): z.infer<typeof storedSchema> => {
      const theirs = { ...before, ...storedSchema.safeParse(stored).data?.settings };
      return { version: VERSION, settings: withChange(theirs, before, settings, change) };
    };
    this.layers = layers;
    this.changed.emit(change);
    await Promise.all([
      this.host.store.session.set(KEY, { version: VERSION, settings: layers.settings }),
      lasting.update?.(KEY, addChange) ?? lasting.set(KEY, { version: VERSION, settings }),
    ]);
  }
}
