import {
  applySettingsChange,
  DEFAULT_SETTINGS,
  parseSettingsChange,
  type Settings,
  type SettingsChange,
  settingsAt,
  settingsSchema,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";

import type { Host, PersonPort } from "../base/ports.ts";
import { Emitter } from "../base/waiting.ts";
import { looseningPart } from "../policy/loosening.ts";
import { confirmInTime } from "./confirm.ts";

const KEY = "settings";
const UNDO_KEY = "settingsUndo";
const VERSION = 1;

/** Keys that a later release adds are simply missing from an earlier one's. */
const storedSchema = z.object({ version: z.literal(VERSION), settings: settingsSchema.partial() });
const undoSchema = z.object({ version: z.literal(VERSION), before: settingsSchema, after: settingsSchema });

type SettingsHost = Pick<Host, "clock" | "store" | "person" | "notify">;

/** What outlives the browser: all but the grants that end with it. */
function lastingPart(settings: Settings): Settings {
  const sites = Object.fromEntries(Object.entries(settings.sites).filter(([, rule]) => rule !== "session"));
  return { ...settings, sites, allowAll: settings.allowAll === "session" ? "off" : settings.allowAll };
}

/** `now` with those entries put back that went from `before` to `after` and have not changed since. */
function reverted<Entries extends object>(now: Entries, before: Entries, after: Entries): Entries {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const entries = (Object.keys({ ...before, ...now }) as (keyof Entries)[]).map((key) => [
    key,
    same(now[key], after[key]) ? before[key] : now[key],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export class ChangeDeclined extends Error {}

export class SettingsKeeper {
  /** Gives the change as it was asked for, which is empty for an Undo. */
  readonly changed = new Emitter<[SettingsChange]>();

  private constructor(
    private readonly host: SettingsHost,
    private settings: Settings,
  ) {}

  static async load(host: SettingsHost): Promise<SettingsKeeper> {
    const [lasting, session] = await Promise.all([host.store.lasting.readAll(), host.store.session.readAll()]);
    const stored = session[KEY] ?? lasting[KEY];
    const defaults: Settings = host.person ? DEFAULT_SETTINGS : { ...DEFAULT_SETTINGS, tier: "full" };
    // Settings that cannot be read, such as a newer release's, may have blocked something: start switched off.
    const saved = stored === undefined ? {} : (storedSchema.safeParse(stored).data?.settings ?? { enabled: false });
    return new SettingsKeeper(host, { ...defaults, ...saved });
  }

  current(): Settings {
    return settingsAt(this.settings, this.host.clock.now());
  }

  /** Applies a change whole or not at all. */
  async change(raw: unknown, by: "person" | "admin", signal?: AbortSignal): Promise<void> {
    const change = parseSettingsChange(raw);
    const { person } = this.host;
    const loosening = looseningPart(this.current(), change, this.host.clock.now());
    const announces = by === "admin" && person && Object.keys(loosening).length > 0;
    const needsConfirmation = announces && this.current().confirmLoosening;
    if (needsConfirmation) await this.confirm(person, loosening, signal);
    const before = this.current();
    const after = applySettingsChange(before, change, this.host.clock.now());
    await this.replace(after, change);
    if (by === "person") this.host.notify({ kind: "settings", change });
    if (!announces || needsConfirmation) return;
    await this.host.store.session.set(UNDO_KEY, { version: VERSION, before, after });
    person.offerUndo(loosening);
  }

  async undoLoosening(): Promise<void> {
    const undo = undoSchema.safeParse((await this.host.store.session.readAll())[UNDO_KEY]).data;
    if (!undo) return;
    const now = this.current();
    await this.host.store.session.remove(UNDO_KEY);
    const sites = reverted(now.sites, undo.before.sites, undo.after.sites);
    await this.replace({ ...reverted(now, undo.before, undo.after), sites }, {});
    this.host.notify({ kind: "settings", change: { undo: true } });
  }

  private async confirm(person: PersonPort, change: SettingsChange, signal: AbortSignal | undefined): Promise<void> {
    if (change.confirmLoosening === false) {
      throw new ChangeDeclined("Only the extension's options page can turn confirmLoosening off. Nothing was changed.");
    }
    if (!(await confirmInTime(this.host.clock, person, { kind: "loosen", change }, this.current(), signal))) {
      throw new ChangeDeclined(
        "confirmLoosening is on, and this change was not confirmed in the browser. Nothing was changed.",
      );
    }
  }

  private async replace(settings: Settings, change: SettingsChange): Promise<void> {
    this.settings = settings;
    this.changed.emit(change);
    await Promise.all([
      this.host.store.session.set(KEY, { version: VERSION, settings }),
      this.host.store.lasting.set(KEY, { version: VERSION, settings: lastingPart(settings) }),
    ]);
  }
}
