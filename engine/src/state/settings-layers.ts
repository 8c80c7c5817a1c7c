import { type Settings, type SiteRule, settingsSchema } from "@hermes-tabs/shared-protocol";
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

/** `now` with those entries put back that went from `before` to `after` and have not changed since. */
export function reverted<Entries extends object>(now: Entries, before: Entries, after: Entries): Entries {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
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
