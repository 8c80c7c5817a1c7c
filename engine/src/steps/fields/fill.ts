import { type ElementName, nullFor, ToolError } from "@hermes-tabs/shared-protocol";
import type { FieldKind } from "../../../page/api.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import { readableFrame } from "../reading/frames.ts";
import { type Located, locate } from "../reading/locate.ts";
import { locateTargetIfThere } from "../reading/target.ts";
import type { Action } from "../watching/action.ts";
import { FOR_SUGGESTIONS } from "../watching/settle.ts";
import { setByCalendar } from "./calendars.ts";
import { compareText } from "./compare.ts";
import { parseMoment } from "./dates.ts";
import { setDropdown } from "./dropdowns.ts";
import { setEditor } from "./editors.ts";
import { plainTextFor, setPicker, setSelect, setText, setToggles } from "./native.ts";
import { setSegments, setSlider } from "./steppers.ts";
import type { Strategy, Write } from "./strategy.ts";
import { askByFrame, failure, type ReadBack, readAllBack, type Written } from "./verify.ts";

export interface Entry {
  target: ElementName | Located;
  value: Write["value"];
}

type Target = Write["field"];

/** How long a field gets to appear, unlock or fill its list after the one before it was set. */
const DEPENDENT_WAIT_MS = 2_000;
const RETRY_MS = 50;
/** Fewer go in one by one, so that the reply can say which of them has opened a dialog. */
const MIN_PLAIN_FIELDS = 3;
const MAY_PASS = ["not_actionable", "stale_ref", "value_rejected"];
/** After these the page cannot be read back. */
const ENDS_READING = ["dialog_open", "timeout", "stopped", "tab_closed", "debugger_unavailable"];

const STRATEGIES: Record<FieldKind, Strategy> = {
  text: setText,
  picker: setPicker,
  calendar: setByCalendar,
  select: setSelect,
  toggles: setToggles,
  slider: setSlider,
  segments: setSegments,
  dropdown: setDropdown,
  autocomplete: setDropdown,
  editor: setEditor,
  code: setEditor,
};

function patience(powers: Actor, limitMs: number): Write["patiently"] {
  return async (step) => {
    let refusal: unknown;
    const answer = await powers.progress.retry(
      { waitsFor: "a field to take its value", limitMs, pauseMs: RETRY_MS },
      async () => {
        try {
          return { value: await step() };
        } catch (error) {
          if (!(error instanceof ToolError && MAY_PASS.includes(error.code))) throw error;
          refusal = error;
          return undefined;
        }
      },
    );
    if (answer) return answer.value;
    throw refusal;
  };
}

async function find(powers: Actor, { target }: Entry): Promise<Located> {
  return "frame" in target ? target : locate(powers, target, "fill");
}

/** Undefined for a field that may be yet to appear. */
async function findLater(powers: Actor, entry: Entry): Promise<Located | undefined> {
  const words = "frame" in entry.target ? undefined : entry.target.target;
  if (words !== undefined) return locateTargetIfThere(powers, words, "fill");
  return (await find(powers, entry).catch(nullFor("not_actionable"))) ?? undefined;
}

async function probeFrame(powers: Actor, frameId: string | undefined): Promise<Target> {
  const frame = readableFrame(powers, frameId);
  const field = frame && (await powers.page(frame).probeBody());
  if (field) return { ...field, frame };
  throw new ToolError("not_actionable", {
    cause: "That holds a frame, which is not an editor.",
    next: "Name the field itself.",
  });
}

async function probe(powers: Actor, places: Located[]): Promise<Target[]> {
  const fields = await askByFrame(
    places,
    ({ frame }) => frame,
    async (frame, own) => {
      const found = await powers.page(frame).probeFields(own.map(({ id }) => id));
      return Promise.all(found.map((each) => ("id" in each ? { ...each, frame } : probeFrame(powers, each.frameId))));
    },
  );
  const targets = places.flatMap((place) => fields.get(place) ?? []);
  for (const target of targets) if (target.kind !== "toggles") powers.checkTyping(target.frame, target);
  return targets;
}

/** Judges every field that is there before the first is written. */
async function probeAhead(powers: Actor, entries: Entry[]): Promise<(Target | undefined)[]> {
  const [first, ...later] = entries;
  // The page may still be on its way, which only the first field waits for.
  const places = [
    first && (await find(powers, first)),
    ...(await Promise.all(later.map((entry) => findLater(powers, entry)))),
  ];
  const targets = await probe(
    powers,
    places.filter((place) => place !== undefined),
  );
  return places.map((place) => place && targets.shift());
}

async function enterValue(write: Write): Promise<Written> {
  return { write, checks: await STRATEGIES[write.field.kind](write) };
}

/** Most forms begin with plain text fields, which go in with one page call. The first that balks is left to its strategy. */
async function setLeadingTexts(action: Action, entries: Entry[], targets: (Target | undefined)[]): Promise<Written[]> {
  const plain: { field: Target; text: string; passing: boolean }[] = [];
  for (const [index, { value }] of entries.entries()) {
    const field = targets[index];
    const text = field && field.frame === targets[0]?.frame ? plainTextFor(field, value) : undefined;
    const passing = index < entries.length - 1;
    // The last field keeps the focus, unless it takes a date.
    if (!field || text === undefined || (!passing && parseMoment(text))) break;
    plain.push({ field, text, passing });
  }
  const frame = plain[0]?.field.frame;
  if (!frame || plain.length < MIN_PLAIN_FIELDS) return [];
  const clearance = await action.powers.clear("fill", { frame, id: plain[0]?.field.id });
  action.watch(frame);
  await clearance.intend({
    named: plain.map(({ field }) => field.named),
    did: `Began to set the first ${plain.length} fields.`,
    partial: true,
  });
  const count = await clearance.page.writePlainTexts(plain.map(({ field, ...rest }) => ({ id: field.id, ...rest })));
  if (count === entries.length) {
    action.did = `Set ${count} fields.`;
    action.powers.ledger.arrived(action.did);
  }
  const patiently = patience(action.powers, DEPENDENT_WAIT_MS);
  return plain.slice(0, count).map(({ field, text, passing }) => ({
    write: { action, clearance, field, value: text, passing, patiently },
    checks: [{ ...field, reading: "value", expected: text, compare: compareText }],
  }));
}

/** A form that redraws itself late drops what was entered in the meantime, so that goes in once more. */
async function verify(powers: Actor, all: Written[]): Promise<ReadBack[]> {
  const readBacks = await readAllBack(powers, all);
  const dropped = readBacks.slice(1).filter((readBack) => readBack.failure && readBack.redrawn);
  if (dropped.length === 0) return readBacks;
  for (const { written } of dropped) written.checks = (await enterValue(written.write)).checks;
  await powers.progress.pause(RETRY_MS);
  return readAllBack(powers, all);
}

async function explainStop(action: Action, done: Written[], error: unknown, untried: number): Promise<unknown> {
  if (!(error instanceof ToolError) || error.code === "dialog_open") return error;
  const readBacks =
    action.isLeaving || ENDS_READING.includes(error.code)
      ? done.map((written) => ({ written, notes: [], redrawn: false }))
      : await readAllBack(action.powers, done);
  return failure(readBacks, untried, error);
}

/** Sets the fields in order, and reads all back once the page has settled. */
export async function fillFields(action: Action, entries: Entry[]): Promise<void> {
  const { powers } = action;
  const targets = await probeAhead(powers, entries).catch((error: unknown) => {
    if (!(error instanceof ToolError) || entries.length === 1) throw error;
    throw error.withCause(`${error.explanation.cause} No field was set.`);
  });
  const done = await setLeadingTexts(action, entries, targets);
  for (const [index, entry] of [...entries.entries()].slice(done.length)) {
    const patiently = patience(powers, index > 0 ? DEPENDENT_WAIT_MS : 0);
    const untried = entries.length - index - 1;
    try {
      if (action.isLeaving)
        throw new ToolError("not_actionable", { cause: "The page navigated.", next: "Read it, then set the rest." });
      const field =
        targets[index] ?? ((await probe(powers, [await patiently(() => find(powers, entry))]))[0] as Target);
      const clearance = await powers.clear("fill", field);
      action.watch(field.frame);
      const did = entries.length === 1 ? `Set ${field.mention}.` : `Set ${index + 1} fields.`;
      await clearance.intend({
        element: field.mention,
        named: [field.named],
        secret: field.secret,
        did,
        partial: untried > 0,
      });
      done.push(await enterValue({ action, clearance, field, value: entry.value, passing: untried > 0, patiently }));
      if (untried === 0) powers.ledger.heard(did);
    } catch (error) {
      throw await explainStop(action, done, error, untried);
    }
    // A later field may send the form off, and then nothing can be read back.
    if (untried > 0 && done.at(-1)?.checks.some(({ doubtful }) => doubtful) && !action.navigated) {
      const error = failure(await readAllBack(powers, done), untried);
      if (error) throw error;
    }
  }

  action.wait = done.at(-1)?.write.field.suggests ? FOR_SUGGESTIONS : { patienceMs: 0 };
  action.verify = async () => {
    const readBacks = await verify(powers, done);
    const error = failure(readBacks);
    if (error) throw error;
    action.remarks.push(...readBacks.flatMap(({ notes }) => notes));
  };
}
