import { quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Place } from "../../../page/fields/place.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Visit } from "../../gate/visit.ts";
import { compareText, standsIn } from "./compare.ts";
import type { Check, Write } from "./strategy.ts";

export interface Written {
  write: Write;
  checks: Check[];
}

export interface Verdict {
  written: Written;
  notes: string[];
  failure?: { cause: string; next: string };
  redrawn: boolean;
}

const MAX_QUOTED_CHARS = 120;
const CONTEXT_CHARS = 30;

/** One page call for each frame. The answers come back in the order of the items. */
export async function askByFrame<Item, Answer>(
  items: Item[],
  frameOf: (item: Item) => Frame,
  ask: (frame: Frame, items: Item[]) => Promise<Answer[]>,
): Promise<Map<Item, Answer>> {
  const answers = await Promise.all(
    [...new Set(items.map(frameOf))].map(async (frame) => {
      const own = items.filter((item) => frameOf(item) === frame);
      return (await ask(frame, own)).map((answer, index) => [own[index] as Item, answer] as const);
    }),
  );
  return new Map(answers.flat());
}

/** A long text is quoted from where it starts to differ. */
function excerpt(expected: string, held: string): string {
  let same = 0;
  while (same < held.length && held[same] === expected[same]) same++;
  const start = held.length > MAX_QUOTED_CHARS ? Math.max(same - CONTEXT_CHARS, 0) : 0;
  const size = held.length > MAX_QUOTED_CHARS ? ` (${held.length} characters, for ${expected.length} entered)` : "";
  return quote((start > 0 ? "…" : "") + held.slice(start), MAX_QUOTED_CHARS) + size;
}

function failureOf({ mention, reading, expected, advice }: Check, held: string): Verdict["failure"] {
  if (reading === "checked") {
    const cause = `${mention} stays ${held === "true" ? "checked" : "unchecked"}.`;
    return { cause, next: "Choose another of its group, or see what the page asks for." };
  }
  const cause = `${mention} ${reading === "choices" ? "shows" : "holds"} ${excerpt(expected, held)}, not what was entered.`;
  return { cause, next: advice ?? "Give a value that the field accepts." };
}

/** A field that has left may have taken its value and moved the page on; the old value in its place says that it has not. */
function judgeDeparted({ mention, expected }: Check, place: Place | undefined, verdict: Verdict): void {
  const { shown = "", before = "" } = place ?? {};
  const showsOld = compareText(expected, before) === "changed" && standsIn(shown, before);
  // A value that was only shortened also stands in the old one.
  if (standsIn(shown, expected) && !(showsOld && standsIn(before, expected))) return;
  if (!showsOld) {
    verdict.notes.push(`${mention} left the page before it could be read back.`);
    return;
  }
  verdict.failure ??= {
    cause: `${mention} closed, and its place shows ${quote(shown, MAX_QUOTED_CHARS)} again, not what was entered.`,
    next: "Open it again, then type and press Enter, or click one of its options.",
  };
}

/** Reads all fields back. */
export async function judge(visit: Visit, all: Written[]): Promise<Verdict[]> {
  const frames = new Map(
    all.flatMap(({ write, checks }) => checks.map((check) => [check, write.field.frame] as const)),
  );
  const held = await askByFrame(
    [...frames.keys()],
    (check) => frames.get(check) as Frame,
    (frame, checks) => visit.page(frame).readFields(checks.map(({ id, reading }) => ({ id, reading }))),
  );
  return all.map((written) => {
    const verdict: Verdict = { written, notes: [], redrawn: false };
    for (const check of written.checks) {
      const { value = null, redrawn = false, place } = held.get(check) ?? {};
      verdict.redrawn ||= redrawn;
      if (value === null) {
        judgeDeparted(check, place, verdict);
        continue;
      }
      const likeness = check.compare(check.expected, value);
      if (likeness === "changed") verdict.failure ??= failureOf(check, value);
      if (likeness === "formatted")
        verdict.notes.push(`The page formatted ${check.mention} as ${excerpt(check.expected, value)}.`);
      if (check.note) verdict.notes.push(check.note);
    }
    return verdict;
  });
}

/** Joins the failures, or the error that cut the work short, with which fields are set and which were not tried. */
export function failure(verdicts: Verdict[], untried = 0, error?: ToolError): ToolError | undefined {
  const failures = [...verdicts.flatMap((verdict) => verdict.failure ?? []), ...(error ? [error.explanation] : [])];
  const last = failures.at(-1);
  if (!last) return undefined;
  const set = verdicts.filter((verdict) => !verdict.failure).map(({ written }) => written.write.field.mention);
  const cause = [
    ...failures.map((each) => each.cause),
    set.length > 0 ? `Already set: ${set.join(", ")}.` : "",
    untried > 0 ? `Not tried: the ${untried} after it.` : "",
  ];
  return new ToolError(error?.code ?? "value_rejected", { ...last, cause: cause.filter(Boolean).join(" ") });
}
