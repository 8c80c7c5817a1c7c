import { nullFor, quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { Chips, OptionList } from "../../../page/api.ts";
import { click, LEFT_CLICK } from "../input/click.ts";
import { strokesForText } from "../input/keyboard.ts";
import { parseKeys } from "../input/keys.ts";
import { compareAmong, compareChoice, compareText, countHeld } from "./compare.ts";
import { newEcho, readEchoes } from "./echoes.ts";
import { setText } from "./native.ts";
import { type Check, isPassage, pressKeys, read, soon, type Write, wantedLabels, wantedList } from "./strategy.ts";

/** Covers the pause that pages make before they ask for suggestions. */
const QUIET_WAIT_MS = 1_200;
const LIST_WAIT_MS = 6_000;
const CLOSE_WAIT_MS = 200;
const FADE_WAIT_MS = 600;
const BLUR_WAIT_MS = 250;
const FILTER_WAIT_MS = 450;

/** An inline editor leaves the page once it has its value. What stands in its place is judged later. */
function unlessGone<Value>(step: Promise<Value>): Promise<Value | null> {
  return step.catch(nullFor("stale_ref"));
}

/** Works a custom dropdown or an autocomplete as a person does: open or type, wait for the option, click it. */
class Chooser {
  constructor(
    private readonly write: Write,
    private readonly labels: string[],
  ) {}

  async chooseAll(): Promise<Check[]> {
    const { action, field } = this.write;
    const page = action.powers.page(field.frame);
    await this.write.patiently(() => page.unlockedField(field.id));
    await page.noteOtherOptions(field.id);
    await this.showAllChips();
    const [{ held }, echoes] = await Promise.all([this.chips(), readEchoes(this.write, this.labels)]);
    const checks: Check[] = [];
    for (const [index, label] of this.labels.entries()) {
      const check = held[index] ? this.checkFor(label, label) : await this.choose(index);
      if (check.reading === "value") return unlessGone(this.close()).then(() => [check]);
      checks.push(check);
    }
    if (!action.navigated) await unlessGone(this.dropOthers(held.every(Boolean)));
    const traced: Check[] = [];
    for (const [index, check] of checks.entries()) {
      const found = action.navigated ? check : await unlessGone(this.trace(check, index, echoes[index] ?? []));
      traced.push(found ?? check);
    }
    return traced;
  }

  /** Some fields count their chips until they have the focus. */
  private async showAllChips(): Promise<void> {
    const { action, clearance, field } = this.write;
    if (field.kind !== "autocomplete" || countHeld([], await read(this.write, "choices")) === undefined) return;
    await clearance.page.takeFocus(field.id);
    await action.powers.progress.within(action.powers.housekeeping(field.frame).twoFrames(), CLOSE_WAIT_MS);
  }

  private async checkCount(): Promise<void> {
    const shown = await read(this.write, "choices");
    if ((countHeld(this.labels, shown) ?? 0) <= this.labels.length) return;
    throw new ToolError("value_rejected", {
      cause: `${this.write.field.mention} shows ${quote(shown, 120)}, so it holds further choices that are out of sight.`,
      next: "Open its list, and take them off there.",
    });
  }

  /** Looks for a choice that the dropdown does not show itself. `before` has the texts that showed its label at first. */
  private async trace(check: Check, index: number, before: string[], isSecondTry = false): Promise<Check> {
    const { requests, progress } = this.write.action.powers;
    let now = before;
    let busyMs = progress.now();
    await soon(this.write, LIST_WAIT_MS, async () => {
      const isShown = check.compare(check.expected, await read(this.write, "choices")) === "same";
      now = isShown ? before : ((await readEchoes(this.write, this.labels.slice(index, index + 1)))[0] ?? []);
      if (requests.running().length > 0) busyMs = progress.now();
      return isShown || now.length > before.length || progress.now() - busyMs > QUIET_WAIT_MS;
    });
    // A list that does not mark its choices gives no warning that a click takes one off.
    if (now.length < before.length && !isSecondTry) {
      await this.choose(index);
      await this.close();
      return this.trace(check, index, now, true);
    }
    const echo = newEcho(before, now);
    if (echo === undefined) return check;
    const note = `It does not show the choice itself, but the page now shows ${quote(echo, 120)}.`;
    return { ...check, compare: () => "same", note };
  }

  private async dropOthers(isUnopened: boolean): Promise<void> {
    const isOpen = async (): Promise<boolean> => (await this.list()).open;
    if (isUnopened && !(await isOpen())) {
      const hasChips = this.labels.length > 0 || (await this.chips()).surplus.length > 0;
      await this.open();
      const needsList = this.write.field.kind === "dropdown" && !hasChips;
      if (!(await soon(this.write, needsList ? QUIET_WAIT_MS : CLOSE_WAIT_MS, isOpen)) && needsList)
        throw await this.unknownWidget();
    }
    await this.untickOthers();
    if (!isUnopened) await this.clearSearch();
    await this.close();
    if (this.write.action.navigated) return;
    await this.removeChips();
    if (wantedList(this.write)) await this.checkCount();
  }

  /** A list may close, or be drawn afresh, at each click. What is left once it has closed is a chip. */
  private async untickOthers(): Promise<void> {
    let { surplus } = await this.list();
    for (let count = surplus.length; surplus[0] !== undefined; count = surplus.length) {
      await this.click(surplus[0]);
      const hasGone = await soon(this.write, FADE_WAIT_MS, async () => {
        ({ surplus } = await this.list());
        return surplus.length < count;
      });
      if (!hasGone) return;
    }
  }

  /** Some fields keep the text that was searched for, beside the chip that it led to. */
  private async clearSearch(): Promise<void> {
    if (this.write.field.kind !== "autocomplete" || this.write.action.navigated) return;
    const hasChips = (await this.chips()).held.every(Boolean);
    if (hasChips && this.labels.includes(await read(this.write, "value"))) await this.type("");
  }

  private async choose(index: number): Promise<Check> {
    const { action, field } = this.write;
    const label = this.labels[index] ?? "";
    const isShown = async (): Promise<boolean> => compareChoice(label, await read(this.write, "choices")) === "same";
    const wasShown = await isShown();
    if (field.kind === "autocomplete") await this.type(label);
    else if (!(await this.list()).open) await this.open();
    const { open, match, multiple, offered } = await this.awaitOption(index);
    if (!open && field.kind === "dropdown" && !action.navigated) throw await this.unknownWidget();
    if (!match) return this.withoutOption(label, offered);
    // `aria-selected` may only mark the highlight, and what an autocomplete shows may only have been typed.
    const isChosen = match.selected && (multiple || (wasShown && field.kind === "dropdown"));
    if (!isChosen) await this.click(match.id);
    else if (field.kind === "autocomplete") await this.type("");
    // Some lists take a choice off when it is clicked again.
    const mayBeOff = wasShown && !isChosen && !action.navigated;
    const isOff = mayBeOff && (await unlessGone(soon(this.write, CLOSE_WAIT_MS, isShown))) === false;
    return isOff ? this.choose(index) : this.checkFor(label, match.label);
  }

  private checkFor(label: string, optionLabel: string): Check {
    const chosen = optionLabel.replace(/\s+/g, " ");
    const note = chosen.toLowerCase() === label.toLowerCase() ? undefined : `Chose ${quote(chosen, 120)}.`;
    const advice = "See whether the page has taken it before you choose it again: a second click may take it off.";
    const compare: Check["compare"] = (expected, shown) => compareAmong(this.labels, expected, shown);
    return { ...this.write.field, reading: "choices", expected: optionLabel, compare, note, advice };
  }

  /** Earlier choices that the list does not show as selected. Each removal may redraw the rest. */
  private async removeChips(): Promise<void> {
    let { surplus } = await this.chips();
    while (surplus[0]) {
      const { label, ref, removerId, takesBackspace } = surplus[0];
      const count = surplus.length;
      if (removerId !== undefined) await this.click(removerId);
      if (takesBackspace) await pressKeys(this.write, parseKeys("Backspace"));
      // A widget may answer that by a timer, which opens its list and takes the focus from the next field.
      const { powers } = this.write.action;
      await powers.progress.within(powers.housekeeping(this.write.field.frame).twoFrames(), CLOSE_WAIT_MS);
      const hasGone = await soon(this.write, FADE_WAIT_MS, async () => {
        ({ surplus } = await this.chips());
        return surplus.length < count;
      });
      if (!hasGone) {
        throw new ToolError("value_rejected", {
          cause: `${this.write.field.mention} has the new choices, but it seems that it still holds ${quote(label, 80)} [${ref}] too.`,
          next: "If that is one of its choices, remove it as a person would, such as by a click on it and Backspace.",
        });
      }
      await this.close();
    }
  }

  private chips(): Promise<Chips> {
    const { action, field } = this.write;
    return action.powers.page(field.frame).readChips(field.id, this.labels, wantedList(this.write) !== undefined);
  }

  /** The last character is a real key, as some lists open on nothing else. */
  private async type(label: string): Promise<void> {
    const { clearance, field } = this.write;
    const characters = [...label.replace(/\s/g, " ")];
    const last = characters.pop();
    await clearance.page.writeText(field.id, characters.join(""), { secretsToo: false, commit: false });
    if (last) await pressKeys(this.write, strokesForText(last));
  }

  private async awaitOption(index: number): Promise<OptionList> {
    const { requests, progress } = this.write.action.powers;
    let list = await this.list(index);
    let scroll: "start" | "on" = "start";
    let busyMs = progress.now();
    await soon(this.write, LIST_WAIT_MS, async () => {
      if (list.match) return true;
      const { open } = list;
      list = await this.list(index, open ? scroll : undefined);
      if (open) scroll = "on";
      if (list.scrolled || requests.running().length > 0) busyMs = progress.now();
      return progress.now() - busyMs > QUIET_WAIT_MS;
    });
    // A filter that comes late would open the list again after the choice.
    if (list.match && list.unfiltered && this.write.field.kind === "autocomplete") {
      await soon(this.write, FILTER_WAIT_MS, async () => {
        list = await this.list(index);
        return list.match !== undefined && !list.unfiltered;
      });
    }
    return list;
  }

  /** Text that outlasts leaving the field is free text, which such a field may well take. */
  private async withoutOption(label: string, offered: string): Promise<Check> {
    const { clearance, field, value } = this.write;
    // To a field of free text, a list in a string is text.
    const text = typeof value === "string" ? value : label;
    if (field.kind === "autocomplete" && label === this.labels[0] && (text === value || this.labels.length === 1)) {
      if (text !== label) await this.type(text);
      const isLost = async (): Promise<boolean> => compareText(text, await read(this.write, "value")) === "changed";
      await clearance.page.commitField(field.id, false);
      if (!(await soon(this.write, BLUR_WAIT_MS, isLost))) {
        await clearance.page.takeFocus(await this.write.action.powers.page(field.frame).unlockedField(field.id));
        const note = `${field.mention} holds it as typed text: no suggestion matched${offered && ` among ${offered}`}.`;
        return { ...field, reading: "value", expected: text, compare: compareText, note };
      }
    }
    await this.close();
    const choose = offered ? `Choose from: ${offered}.` : "Click it or type a part of the name, to see what it offers.";
    // Such as `Create "Oslo"`, which is there only while that is typed.
    const offersToAdd = offered.includes(quote(quote(label)).slice(1, -1));
    throw new ToolError("value_rejected", {
      cause: `${field.mention} offers no ${quote(label, 80)}.`,
      next: offersToAdd ? `It offers ${offered}. To add it, type it there and press Enter.` : choose,
    });
  }

  private async close(): Promise<void> {
    const isClosed = async (): Promise<boolean> => {
      const { open, expanded, toggles } = await this.list();
      return !(open && (expanded || toggles));
    };
    if ((await soon(this.write, CLOSE_WAIT_MS, isClosed)) || this.write.action.navigated) return;
    if ((await this.list()).toggles) return (await soon(this.write, FADE_WAIT_MS, isClosed)) ? undefined : this.open();
    await pressKeys(this.write, parseKeys("Escape"));
    // Some widgets take over the choice only once their list has gone.
    const { action, clearance, field } = this.write;
    const hasGone = async (): Promise<boolean> => action.navigated || !(await this.list()).open;
    if (await soon(this.write, FADE_WAIT_MS, hasGone)) return;
    // Others ignore Escape, and close when the field is left.
    if (!(await isClosed())) await clearance.page.commitField(field.id, false);
  }

  private list(index = 0, scroll?: "start" | "on"): Promise<OptionList> {
    const { action, field } = this.write;
    return action.powers.page(field.frame).readOptions(field.id, this.labels, index, scroll);
  }

  /** The list stays open, so that the agent can choose by itself. */
  private async unknownWidget(): Promise<ToolError> {
    const { action, field } = this.write;
    const { lines } = await action.powers.page(field.frame).endAction(false);
    const shown = lines.length > 0 ? `This changed:\n${lines.join("\n")}\n` : "Nothing changed.";
    return new ToolError("not_actionable", {
      cause: `${field.mention} was clicked, but shows no list that is known to be its own, so nothing was chosen. ${shown}`,
      next: "Click the choice by its ref, or read the page.",
    });
  }

  private async open(): Promise<void> {
    const { action, field } = this.write;
    const page = action.powers.page(field.frame);
    await page.unlockedField(field.id);
    const openerId = await page.openerOf(field.id);
    await (openerId === null ? pressKeys(this.write, parseKeys("ArrowDown"), field.id) : this.click(openerId));
  }

  private async click(id: number): Promise<void> {
    const { action, field } = this.write;
    await click(action, { frame: field.frame, id }, LEFT_CLICK, {});
  }
}

export function setDropdown(write: Write): Promise<Check[]> {
  if (typeof write.value === "boolean" && write.field.mention.startsWith("clickable")) {
    throw new ToolError("not_actionable", {
      cause: `Nothing tells whether ${write.field.mention} is on or off.`,
      next: "Look at a screenshot, and click it if need be.",
    });
  }
  const isPlainEdit = write.field.kind === "autocomplete" && (isPassage(write.value) || write.value === "");
  return isPlainEdit ? setText(write) : new Chooser(write, wantedLabels(write)).chooseAll();
}
