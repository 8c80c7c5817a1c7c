import { quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Place } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { compareText, standsIn } from "./compare.ts";
import type { Check, Write } from "./strategy.ts";

export interface Written {
  write: Write;
  checks: Check[];
}

/** What reading a field back has shown. */
export interface ReadBack {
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

function failureOf(
  { mention, reading, expected, advice, doubtful }: Check,
  held: string,
  { passing }: Write,
): ReadBack["failure"] {
  if (reading === "checked") {
    const cause = `${mention} stays ${held === "true" ? "checked" : "unchecked"}.`;
    return { cause, next: "Choose another of its group, or see what the page asks for." };
  }
  const cause = `${mention} ${reading === "choices" ? "shows" : "holds"} ${excerpt(expected, held)}, not what was entered.`;
  const orLater = passing && !doubtful ? ", or set it last if a later field has changed it" : "";
  const orChoose = held === "" ? " If it offers suggestions, type the text and click one." : "";
  return { cause, next: advice ?? `Give a value that the field accepts${orLater}.${orChoose}` };
}

/** A field that has left may have taken its value and moved the page on; the old value in its place says that it has not. */
function checkDeparted({ mention, expected }: Check, place: Place | undefined, readBack: ReadBack): void {
  const { shown = "", before = "" } = place ?? {};
  const showsOld = compareText(expected, before) === "changed" && standsIn(shown, before);
  // A value that was only shortened also stands in the old one.
  if (standsIn(shown, expected) && !(showsOld && standsIn(before, expected))) return;
  if (!showsOld) {
    readBack.notes.push(`${mention} left the page before it could be read back.`);
    return;
  }
  readBack.failure ??= {
    cause: `${mention} closed, and its place shows ${quote(shown, MAX_QUOTED_CHARS)} again, not what was entered.`,
    next: "Open it again, then type and press Enter, or click one of its options.",
  };
}

export async function readAllBack(powers: Reader, all: Written[]): Promise<ReadBack[]> {
  const frames = new Map(
    all.flatMap(({ write, checks }) => checks.map((check) => [check, write.field.frame] as const)),
  );
  const held = await askByFrame(
    [...frames.keys()],
    (check) => frames.get(check) as Frame,
    (frame, checks) =>
      powers.page(frame).readFields(
        checks.map(({ id, reading }) => ({ id, reading })),
        powers.isFirstStep,
      ),
  );
  return all.map((written) => {
    const readBack: ReadBack = { written, notes: [], redrawn: false };
    for (const check of written.checks) {
      const { value = null, redrawn = false, place } = held.get(check) ?? {};
      readBack.redrawn ||= redrawn;
      if (value === null) {
        checkDeparted(check, place, readBack);
        continue;
      }
      const likeness = check.compare(check.expected, value);
      if (likeness === "changed") readBack.failure ??= failureOf(check, value, written.write);
      if (likeness === "formatted")
        readBack.notes.push(`The page formatted ${check.mention} as ${excerpt(check.expected, value)}.`);
      if (check.note) readBack.notes.push(check.note);
    }
    return readBack;
  });
}

/** Joins the failures, or the error that cut the work short, with which fields are set and which were not tried. */
export function failure(readBacks: ReadBack[], untried = 0, error?: ToolError): ToolError | undefined {
  const failures = [...readBacks.flatMap((readBack) => readBack.failure ?? []), ...(error ? [error.explanation] : [])];
  const last = failures.at(-1);
  if (!last) return undefined;
  const set = readBacks.filter((readBack) => !readBack.failure).map(({ written }) => written.write.field.mention);
  const cause = [
    ...failures.map((each) => each.cause),
    set.length > 0 ? `Already set: ${set.join(", ")}.` : "",
    untried > 0 ? `Not tried: the ${untried} after it.` : "",
  ];
  return new ToolError(error?.code ?? "value_rejected", { ...last, cause: cause.filter(Boolean).join(" ") });
}
