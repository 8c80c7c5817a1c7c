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

/** In the order in which the person is offered them. */
export const SETTING_CHOICES = {
  siteMode: ["ask", "all"],
  allowAll: ["off", "1h", "8h", "session"],
  sites: ["always", "session", "ask", "read"],
  tier: ["read", "standard", "full"],
  scripts: ["guarded", "pure", "ask", "off"],
  dialogPolicy: ["must_respond", "auto_dismiss", "auto_accept"],
} as const;
export const MAX_SETTING_SECONDS = { askTimeoutSeconds: 50, dialogTimeoutSeconds: 86_400 };

const plainFields = {
  enabled: z.boolean(),
  siteMode: word(...SETTING_CHOICES.siteMode),
  allowAll: word(...SETTING_CHOICES.allowAll),
  blockedSites: z.array(typed(parseTypedDomain, 'a domain such as "bank.example"')),
  tier: word(...SETTING_CHOICES.tier),
  scripts: word(...SETTING_CHOICES.scripts),
  restrictEvaluate: z.boolean(),
  askToRead: z.boolean(),
  dialogPolicy: word(...SETTING_CHOICES.dialogPolicy),
  dialogTimeoutSeconds: z.number().min(1).max(MAX_SETTING_SECONDS.dialogTimeoutSeconds),
  askTimeoutSeconds: z.number().min(1).max(MAX_SETTING_SECONDS.askTimeoutSeconds),
  confirmLoosening: z.boolean(),
};

export const settingsSchema = z.object({
  ...plainFields,
  sites: z.record(z.string(), z.enum(SETTING_CHOICES.sites)),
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
      word(...SETTING_CHOICES.sites, "off").nullable(),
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
