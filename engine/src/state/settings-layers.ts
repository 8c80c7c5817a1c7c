import { type Settings, type SettingsChange, type SiteRule, settingsSchema } from "@hermes-tabs/shared-protocol";
import * as z from "zod";

export const layersSchema = z.object({
  settings: settingsSchema,
  /** The lasting rules that lie beneath an "until restart". */
  beneath: settingsSchema.shape.sites,
});
/** The settings that hold now, with what a restart brings back. */
export type Layers = z.infer<typeof layersSchema>;

/** `lastingSites` are the rules that a restart would have left before these settings came. */
export function layered(settings: Settings, lastingSites: Record<string, SiteRule>): Layers {
  const beneath = Object.entries(lastingSites).filter(([origin]) => settings.sites[origin] === "session");
  return { settings, beneath: Object.fromEntries(beneath) };
}

/** What outlives the browser: all but the grants that end with it. */
export function lastingPart({ settings, beneath }: Layers): Settings {
  const lasting = Object.entries(settings.sites).filter(([, rule]) => rule !== "session");
  const sites = { ...Object.fromEntries(lasting), ...beneath };
  return { ...settings, sites, allowAll: settings.allowAll === "session" ? "off" : settings.allowAll };
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** `now` with those entries put back that went from `before` to `after` and have not changed since. */
export function reverted<Entries extends object>(now: Entries, before: Entries, after: Entries): Entries {
  const entries = (Object.keys({ ...before, ...now }) as (keyof Entries)[]).map((key) => [
    key,
    same(now[key], after[key]) ? before[key] : now[key],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Takes back a change, but keeps what has been changed since, and unblocks nothing. */
export function undone(now: Layers, before: Layers, after: Layers): Layers {
  const unblocked = before.settings.blockedSites.filter((domain) => !after.settings.blockedSites.includes(domain));
  const settings = {
    ...reverted(now.settings, before.settings, after.settings),
    sites: reverted(now.settings.sites, before.settings.sites, after.settings.sites),
    blockedSites: [...new Set([...now.settings.blockedSites, ...unblocked])],
  };
  return layered(settings, reverted(now.beneath, before.beneath, after.beneath));
}

/** `theirs` with the entries that went from `before` to `after`, and those that were set to what they were. */
function carriedOver<Entries extends object>(theirs: Entries, before: Entries, after: Entries, set: object): Entries {
  const entries = (Object.keys({ ...theirs, ...after }) as (keyof Entries)[]).map((key) => [
    key,
    key in set || !same(before[key], after[key]) ? after[key] : theirs[key],
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Makes one engine's change in the settings that another has stored meanwhile. */
export function withChange(theirs: Settings, before: Settings, after: Settings, change: SettingsChange): Settings {
  const blockedByThem = theirs.blockedSites.filter((domain) => !before.blockedSites.includes(domain));
  const ours = change.blockedSites ? after.blockedSites : theirs.blockedSites;
  return {
    ...carriedOver(theirs, before, after, change),
    sites: carriedOver(theirs.sites, before.sites, after.sites, change.sites ?? {}),
    blockedSites: [...new Set([...ours, ...blockedByThem])],
  };
}
