import type { Change } from "@hermes-tabs/shared-protocol";
import { quote } from "@hermes-tabs/shared-protocol/text";
import { textsOf } from "../../common/many-changes.ts";
import { frameIdOf } from "../dom/frames.ts";
import { heirOf } from "../dom/ids.ts";
import { focusedElement } from "../dom/tree.ts";
import { roleOf } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { mention } from "../outline/describe.ts";
import { redrawnCanvases } from "../watching/canvases.ts";
import { courseOfAction, type Diff, diff } from "../watching/changes.ts";
import { takePassedLines } from "../watching/glimpses.ts";
import { type Looks, takeLooks } from "../watching/looks.ts";
import { isInAction, isWatching, takeMutations } from "../watching/watch.ts";
import { asChange, type ChangeLine, goneChanges, goneLines, newLines } from "./change-lines.ts";
import { errorAmong } from "./placeholders.ts";

export interface Changes {
  /** A line for each field that kept its form from being sent. */
  invalid: string[];
  /** The error messages that have come up, in quotes. */
  error?: string;
  /** Marked `+` new, `~` changed or `-` gone. */
  lines: string[];
  /** All of them as values, for a call that adds up several steps. */
  changes: Change[];
  /** The new and changed lines that one reply has no room for. */
  rest: string[];
  /** Too much changed to go through, so there is more than `lines` and `rest` say. */
  incomplete: boolean;
  newFrameIds: string[];
  focus: string | null;
  /** Text that showed for a while and is gone again. */
  passed: string[];
  looks: Looks;
  /** Something that keeps changing by itself did so, and is left out. */
  ticked: boolean;
}

/** What a page did after the last reply. */
export interface LateChanges extends Pick<Changes, "passed" | "looks" | "changes" | "incomplete"> {
  news: ChangeLine[];
  gone: string[];
  /** There is more than these say. */
  isCut: boolean;
}

const MAX_CHANGE_CHARS = 3_000;
const MAX_LATE_CHARS = 800;
/** Within a shorter action, text that passes is a word such as "Loading", which the result has replaced. */
const LONG_ACTION_MS = 2_000;

function validationLines(fields: Set<Element>): string[] {
  // Some pages make a field invalid for a moment, just to test it.
  return [...fields]
    .filter((field) => field.matches(":invalid"))
    .slice(0, 5)
    .map((field) => {
      // The browser's message can repeat what was typed.
      const message = isSecret(field) ? "" : `: ${quote((field as HTMLInputElement).validationMessage ?? "", 200)}`;
      return `invalid ${mention(field)}${message}`;
    });
}

/** Says what an action changed. The watch goes on, for what comes after the reply. */
export function collectChanges(gaveUp: boolean): Changes {
  const { acted, focusBefore, tookMs } = courseOfAction();
  const { mutations, ticked } = takeMutations(gaveUp, acted);
  const found = diff(mutations, acted);

  const lines: string[] = [];
  const rest: string[] = [];
  let chars = 0;
  const changes = newLines(found).map(asChange);
  for (const text of textsOf(changes)) {
    (chars > MAX_CHANGE_CHARS ? rest : lines).push(text);
    chars += text.length;
  }
  lines.push(...goneLines(found));

  const focused = focusedElement();
  const focusMoved =
    focused && ![focusBefore, document.body, ...acted].some((each) => each && heirOf(each) === focused);
  return {
    invalid: validationLines(mutations.invalid),
    error: errorAmong(found.news.map(({ line }) => line)),
    lines,
    changes: [...changes, ...goneChanges(found)],
    rest,
    incomplete: found.incomplete,
    newFrameIds: found.news.flatMap(({ line }) => frameIdOf(line.node) ?? []),
    focus: focusMoved && roleOf(focused) !== "iframe" && document.hasFocus() ? mention(focused) : null,
    passed: lines.length === 0 || tookMs > LONG_ACTION_MS ? found.passed : [],
    looks: takeLooks(mutations, redrawnCanvases(), lines.length === 0),
    ticked,
  };
}

/** `closely` also looks for what changes with no mutation, or shows in no line. Null where nothing was watched. */
export function collectLateChanges(closely: boolean): LateChanges | null {
  if (!isWatching()) return null;
  // An action that a dialog interrupted is still open if someone else has answered the dialog.
  const looksClosely = closely || isInAction();
  const { mutations } = takeMutations(false);
  const isStill = mutations.size === 0 && !looksClosely;
  const found: Diff = isStill
    ? { news: [], gone: [], orders: [], incomplete: false, passed: takePassedLines([]) }
    : diff(mutations, []);
  const [news, gone] = [newLines(found), goneLines(found)];
  let chars = 0;
  const told = news.filter(({ line }) => {
    chars += line.length;
    return chars - line.length <= MAX_LATE_CHARS;
  });
  return {
    changes: [...news.map(asChange), ...goneChanges(found)],
    incomplete: found.incomplete,
    news: told,
    gone,
    passed: found.passed,
    looks: takeLooks(mutations, redrawnCanvases(), looksClosely && news.length + gone.length === 0),
    isCut: found.incomplete || told.length < news.length,
  };
}
