import * as z from "zod";

export const MAX_RECORDED_STEPS = 5_000;

/** What is known of an element. Replay goes by what a person sees; the selector is a hint. */
export const cluesSchema = z.object({
  role: z.string().optional(),
  name: z.string().optional(),
  text: z.string().optional(),
  /** The text before a field that has no label of its own. */
  label: z.string().optional(),
  /** Texts around it that told it from its twins. A match must have them all. */
  context: z.array(z.string()).optional(),
  /** The heading or group above it. */
  section: z.string().optional(),
  /** Its `name` attribute. */
  field: z.string().optional(),
  /** The path that a link leads to. */
  href: z.string().optional(),
  /** What the icon of a nameless control suggests. */
  hint: z.string().optional(),
  tag: z.string().optional(),
  selector: z.string().optional(),
  /** The address of its frame, unless that is the top one. */
  frame: z.string().optional(),
  /** `name` is a value to choose by: a whole `piece` of the element's text, or any `part` of it. */
  fits: z.enum(["piece", "part"]).optional(),
  /** It stands in a list that opens over the page. */
  floats: z.boolean().optional(),
  /** It opens such a list, so its name may be whatever was chosen last. */
  opens: z.boolean().optional(),
});
export type Clues = z.infer<typeof cluesSchema>;

/** A request that is no GET. It has no status if it was not answered. */
const writeSchema = z.object({ method: z.string(), url: z.string(), status: z.int().optional() });
export type Write = z.infer<typeof writeSchema>;

/** What has to follow a step. In an address, `*` stands for any one part of the path, and `{id}` for a number or key. */
export const expectationSchema = z.strictObject({
  /** Without it, the tab has to stay where it is. */
  url: z.string().optional(),
  writes: z.array(writeSchema).optional(),
  /** `*` stands for any words. */
  message: z.string().optional(),
  download: z.boolean().optional(),
});
export type Expectation = z.infer<typeof expectationSchema>;

/** Something that came after the last step in a tab. A write is told again with its `id` once it is answered. */
export const sequelSchema = z.object({
  tab: z.int().positive().optional(),
  write: writeSchema.extend({ id: z.string() }).optional(),
  /** Empty where the last one was gone again at once. */
  message: z.string().optional(),
  download: z.boolean().optional(),
});
export type Sequel = z.infer<typeof sequelSchema>;

const followedSchema = z.object({
  /** `after` is in seconds from the step. One that is `late` came from the next page. */
  writes: z.array(writeSchema.extend({ after: z.number(), late: z.boolean().optional() })),
  message: z.string().optional(),
  download: z.boolean().optional(),
});

const STEP_TYPES = ["navigate", "click", "input", "enter", "key", "upload", "dialog", "manual"] as const;

/** A step as the browser reports it. */
export const seenStepSchema = cluesSchema.extend({
  type: z.enum(STEP_TYPES),
  url: z.string().optional(),
  value: z.string().optional(),
  /** The choices of a list that takes several, or the names of uploaded files. */
  values: z.array(z.string()).optional(),
  /** The element's text, parted at line ends and separators. */
  pieces: z.array(z.string()).optional(),
  /** The element is one of several to choose from, and this is what they are called. */
  group: z.string().optional(),
  /** The field belongs to a sign-in form. */
  signsIn: z.boolean().optional(),
  /** The value is a secret although the field is a plain one. */
  masked: z.boolean().optional(),
  /** What was masked may as well be an ordinary value. */
  doubtful: z.boolean().optional(),
  key: z.string().optional(),
  /** For a click. A `double` follows its two single clicks, and a `drop` its `drag`. */
  gesture: z.enum(["double", "right", "drag", "drop", "hover"]).optional(),
  accept: z.boolean().optional(),
  /** The page itself navigated, as after a click. */
  caused: z.boolean().optional(),
  /** Where the server sent an address on to. */
  landed: z.string().optional(),
  origin: z.string().optional(),
  /** Counts from 1, in the order in which the tabs were first used. */
  tab: z.int().positive().optional(),
});
export type SeenStep = z.infer<typeof seenStepSchema>;

export const recordingSchema = z.object({
  version: z.literal(1),
  started_at: z.union([z.string(), z.number()]).optional(),
  url: z.string().optional(),
  /** `t` is in seconds from the first step. */
  steps: z
    .array(seenStepSchema.extend({ t: z.number().optional(), followed: followedSchema.optional() }))
    .max(MAX_RECORDED_STEPS),
});
export type Recording = z.infer<typeof recordingSchema>;
export type RecordedStep = Recording["steps"][number];

export function secretMark(name: string): string {
  return `{SECRET:${name}}`;
}

/** The name in a value that is a `{SECRET:name}` and nothing else. */
export function secretNameIn(value: unknown): string | undefined {
  return typeof value === "string" ? /^\{SECRET:([^{}]+)\}$/.exec(value)?.[1]?.trim() : undefined;
}

/** Tells the fields of a recording apart. */
export function fieldKeyOf({ tab, frame, selector, name, context }: SeenStep): string {
  return JSON.stringify([tab, frame, selector, name, context]);
}

/** Lower-case words joined by `_`, which is safe in a shell, a template and a file. */
export function identifierFrom(text: string): string {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(0, 5).join("_").toLowerCase().slice(0, 40);
}

/** The last id or name in a selector, for recordings that know nothing else of a field. */
export function nameInSelector(selector = ""): string | undefined {
  const last = selector.split(">").at(-1) ?? "";
  return (/\[(?:name|id|aria-label|placeholder)=["']?([^"'\]]+)/.exec(last) ?? /#([\w-]+)/.exec(last))?.[1];
}

/** All that a field or a prompt is called. */
export function namesOfField({ field, name, label, selector }: SeenStep): string[] {
  return [field, name, label, nameInSelector(selector)].flatMap((each) => each || []);
}
