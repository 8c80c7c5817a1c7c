import * as z from "zod";
import { parseTypedDomain, parseTypedOrigin } from "./addresses.ts";
import { quote } from "./text.ts";

/** A word from a list, in any case and with stray spaces. */
function word<const Words extends readonly [string, ...string[]]>(...words: Words): z.ZodType<Words[number]> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(words));
}

function typed(parse: (text: string) => string | undefined, expected: string): z.ZodType<string, string> {
  return z.string().transform((text, context) => {
    const parsed = parse(text);
    if (!parsed) context.addIssue(`${quote(text, 80)} is not ${expected}`);
    return parsed ?? z.NEVER;
  });
}

const plainFields = {
  enabled: z.boolean(),
  siteMode: word("ask", "all"),
  allowAll: word("1h", "8h", "session", "off"),
  blockedSites: z.array(typed(parseTypedDomain, 'a domain such as "bank.example"')),
  tier: word("read", "standard", "full"),
  scripts: word("guarded", "pure", "ask", "off"),
  restrictEvaluate: z.boolean(),
  askToRead: z.boolean(),
  dialogPolicy: word("must_respond", "auto_dismiss", "auto_accept"),
  dialogTimeoutSeconds: z.number().min(1).max(86_400),
  askTimeoutSeconds: z.number().min(1).max(50),
  confirmLoosening: z.boolean(),
};

export const settingsSchema = z.object({
  ...plainFields,
  sites: z.record(z.string(), z.enum(["always", "session", "ask", "read"])),
  /** When a `1h` or `8h` window ends, in ms since 1970. */
  allowAllUntil: z.number().nullable(),
});
export type Settings = z.infer<typeof settingsSchema>;
export type SiteRule = Settings["sites"][string];
export type Tier = Settings["tier"];

export const DEFAULT_SETTINGS: Settings = {
  enabled: true,
  siteMode: "ask",
  allowAll: "off",
  allowAllUntil: null,
  sites: {},
  blockedSites: [],
  tier: "standard",
  scripts: "guarded",
  restrictEvaluate: false,
  askToRead: false,
  dialogPolicy: "must_respond",
  dialogTimeoutSeconds: 300,
  askTimeoutSeconds: 50,
  confirmLoosening: false,
};

const settingsChangeSchema = z
  .strictObject({
    ...plainFields,
    sites: z.record(
      typed(parseTypedOrigin, 'an origin such as "https://example.com"'),
      word("always", "session", "ask", "read", "off").nullable(),
    ),
  })
  .partial();
export type SettingsChange = z.infer<typeof settingsChangeSchema>;

export const settingsViewSchema = settingsSchema.extend({
  allowedSites: z.array(z.string()),
  sessionSites: z.array(z.string()),
  allowAllSession: z.boolean(),
});
/** What `/admin/settings` and the options page show. */
export type SettingsView = z.infer<typeof settingsViewSchema>;

export class SettingsError extends Error {}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys(settingsChangeSchema.shape).join(", ");
    return `Unknown setting ${issue.keys.map((key) => quote(key, 80)).join(", ")}. The settings are: ${known}.`;
  }
  if (issue.path.length === 0) return 'Send a JSON object, such as {"allowAll":"1h"}.';
  const reason = issue.code === "invalid_key" ? (issue.issues[0] ?? issue).message : issue.message;
  return `Bad value for ${quote(issue.path.join("."), 120)}: ${reason}.`;
}

/** Throws a `SettingsError` that names each bad key. */
export function parseSettingsChange(change: unknown): SettingsChange {
  const parsed = settingsChangeSchema.safeParse(change);
  if (parsed.success) return parsed.data;
  throw new SettingsError(`${parsed.error.issues.slice(0, 5).map(describeIssue).join(" ")} Nothing was changed.`);
}

const WINDOW_MS: Partial<Record<Settings["allowAll"], number>> = { "1h": 3_600_000, "8h": 8 * 3_600_000 };

export function applySettingsChange(settings: Settings, change: SettingsChange, nowMs: number): Settings {
  const next: Settings = { ...settings, ...change, sites: { ...settings.sites } };
  for (const [origin, rule] of Object.entries(change.sites ?? {})) {
    if (rule === null || rule === "off") delete next.sites[origin];
    else next.sites[origin] = rule;
  }
  if (change.allowAll) {
    const windowMs = WINDOW_MS[change.allowAll];
    next.allowAllUntil = windowMs ? nowMs + windowMs : null;
  }
  next.blockedSites = [...new Set(next.blockedSites)];
  return next;
}

/** The settings as they hold at one moment. A time window ends by the clock, so no timer has to survive. */
export function settingsAt(settings: Settings, nowMs: number): Settings {
  const ended = settings.allowAllUntil !== null && settings.allowAllUntil <= nowMs;
  return ended ? { ...settings, allowAll: "off", allowAllUntil: null } : settings;
}

export function viewSettings(settings: Settings): SettingsView {
  const withRule = (rule: SiteRule): string[] =>
    Object.keys(settings.sites).filter((key) => settings.sites[key] === rule);
  return {
    ...settings,
    allowedSites: withRule("always"),
    sessionSites: withRule("session"),
    allowAllSession: settings.allowAll === "session",
  };
}
