import { parseKeys, strokeForCharacter } from "../input/keys.ts";
import { compareExactly, compareProse } from "./compare.ts";
import { planEdit } from "./passage.ts";
import { type Check, isPassage, pressKeys, read, soon, type Write, wantedText } from "./strategy.ts";

/** Rich editors learn of a selection from an event, which Slate handles only ten times a second. */
const SELECTION_WAIT_MS = 130;
const PASTE_WAIT_MS = 1_000;
const IGNORED_PASTE_WAIT_MS = 60;

/** A paste goes through the editor's own model and sets off no auto-indent, bracket closing or Enter-to-send. */
export async function setEditor(write: Write): Promise<Check[]> {
  const { action, clearance, field, value } = write;
  const isCode = field.kind === "code";
  const reading = isCode ? "code" : "editor";
  const compare = isCode ? compareExactly : compareProse;
  const before = await write.patiently(() => read(write, reading));
  const edit = isPassage(value) ? planEdit(field.mention, before, value, !isCode) : undefined;
  const expected = edit?.result ?? wantedText(write);
  const check: Check = { ...field, reading, expected, compare };
  if (before === expected) return [check];

  // A passage of rich text is replaced in place, which keeps the styles around it. Code has none to lose.
  const span = isCode ? undefined : edit;
  const text = span?.inserted ?? expected;
  const select = async (): Promise<void> => {
    await write.patiently(() => clearance.page.selectInEditor(field.id, span && { start: span.start, end: span.end }));
    if (!isCode) await action.powers.progress.pause(SELECTION_WAIT_MS);
  };
  const hasReacted = async (): Promise<boolean> => {
    const held = await read(write, reading);
    return held !== before || compare(expected, held) === "same";
  };
  await select();
  if (text) {
    // TinyMCE inserts the text and yet lets the event pass.
    const isTaken = await clearance.page.pasteInEditor(field.id, text);
    if (await soon(write, isTaken ? PASTE_WAIT_MS : IGNORED_PASTE_WAIT_MS, hasReacted)) return [check];
    if (isTaken) await select();
  }
  const insertion = text === "\n" || text === "\t" ? ` ${text}` : text;
  await pressKeys(write, text ? [strokeForCharacter(insertion)] : parseKeys("Backspace"));
  return [check];
}
