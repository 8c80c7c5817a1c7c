import { setTimeout as sleep } from "node:timers/promises";
import { MODIFIER_KEYS, onlyLeaves, parseKeys, parseModifiers, passwordField } from "@hermes-tabs/engine";
import {
  type computer,
  type FieldValue,
  type formInput,
  type InputOf,
  type javascript,
  namesElement,
  parseUrl,
  quote,
  ToolError,
  type ToolReply,
} from "@hermes-tabs/shared-protocol";
import { refuseArguments, screenshot } from "./reading.ts";
import { unsupported } from "./rules.ts";
import type { Turn, View } from "./turn.ts";

type ComputerInput = InputOf<typeof computer>;
type Aimed = { ref?: string; selector?: string };

const TICK_PX = 100;
const USUAL_VIEW_PX = 720;
/** As much of a script's value as one reply holds. */
const VALUE_PART = /.{1,39000}/gsu;

function mayHoldSecrets(turn: Turn, { inspection }: View): boolean {
  const cleared = inspection && !inspection.hasSecrets && !inspection.hasOpaqueFrames;
  return !cleared && !turn.context.rules.allowsSecrets;
}

/** Typing nothing is the only way to focus an element, and so to learn what a ref stands for. */
async function focus(turn: Turn, view: View, aimed: Aimed): Promise<void> {
  await turn.post("/type", { ...turn.aim(view, aimed).target, text: "", mode: "keyboard" });
}

async function typeText(turn: Turn, view: View, input: ComputerInput): Promise<string> {
  const text = input.text ?? "";
  if (mayHoldSecrets(turn, view)) {
    if (namesElement(input)) await focus(turn, view, input);
    // Any key can move the focus into a secret field.
    for (const character of text) {
      turn.checkFocus(await turn.enter());
      await turn.post("/type", { text: character, mode: "keyboard" });
    }
  } else await turn.post("/type", { ...turn.aim(view, input).target, text, mode: "keyboard" });
  return "Typed the text.";
}

async function pressKeys(turn: Turn, view: View, input: ComputerInput): Promise<string> {
  const strokes = parseKeys(input.text ?? "", parseModifiers(input.modifiers));
  if (namesElement(input)) await focus(turn, view, input);
  for (const stroke of Array.from({ length: input.repeat ?? 1 }, () => strokes).flat()) {
    const inspection = await turn.enter();
    if (!onlyLeaves(stroke)) turn.checkFocus(inspection);
    const held = MODIFIER_KEYS.filter(({ bit }) => stroke.modifiers & bit).map(({ key }) => key);
    await turn.post("/press", { key: [...held, stroke.key].join("+") });
  }
  return "Pressed the keys.";
}

async function click(turn: Turn, view: View, input: ComputerInput): Promise<string> {
  refuseArguments(input, "modifiers");
  await turn.post("/click", turn.aim(view, input).target);
  return "Clicked.";
}

async function scroll(turn: Turn, { inspection }: View, input: ComputerInput): Promise<string> {
  refuseArguments(input, "ref", "selector");
  const { scroll_direction: direction = "down", scroll_amount } = input;
  const amount = scroll_amount ? scroll_amount * TICK_PX : 0.9 * (inspection?.viewHeight ?? USUAL_VIEW_PX);
  await turn.post("/scroll", { direction, amount: Math.round(amount) });
  return `Scrolled ${direction}.`;
}

async function wait({ context: { signal } }: Turn, _view: View, { duration = 1 }: ComputerInput): Promise<string> {
  await sleep(duration * 1_000, undefined, { signal });
  return `Waited ${duration} s.`;
}

const ACTIONS: Partial<Record<ComputerInput["action"], typeof click>> = {
  left_click: click,
  type: typeText,
  key: pressKeys,
  scroll,
  wait,
};

export async function useComputer(turn: Turn, input: ComputerInput): Promise<ToolReply> {
  refuseArguments(input, "coordinate", "annotate", "region", "scale");
  if (input.action === "screenshot") return screenshot(turn, input.full_page === true);
  const act = ACTIONS[input.action];
  if (!act) throw unsupported(`The action ${input.action}`);
  const before = await turn.view();
  return turn.replyWithChanges(await act(turn, before, input), before);
}

function rejected(cause: string): ToolError {
  return new ToolError("value_rejected", { cause, next: "Read the page to see what it takes." });
}

async function setChecked(turn: Turn, view: View, aimed: Aimed, wanted: boolean): Promise<void> {
  const isChecked = (now: View): boolean => turn.aim(now, aimed).node?.states.includes("checked") === true;
  if (isChecked(view) === wanted) return;
  await turn.post("/click", turn.aim(view, aimed).target);
  if (isChecked(await turn.view()) !== wanted) throw rejected("The page did not take the click.");
}

/** Gives false if the value could not be read back. */
async function fill(turn: Turn, view: View, field: Aimed & { value?: FieldValue }): Promise<boolean> {
  const { node, target } = turn.aim(view, field);
  const text = String(field.value);
  if (node && ["checkbox", "radio", "switch"].includes(node.role)) {
    await setChecked(turn, view, field, /^(true|on|yes|1)$/i.test(text));
    return true;
  }
  if (Array.isArray(field.value) || typeof field.value === "boolean") throw unsupported("That value for this field");
  if (node && view.nodes[view.nodes.indexOf(node) + 1]?.role === "option") {
    await turn.post("/select", { ...target, option: text });
    return true;
  }
  if (mayHoldSecrets(turn, view)) {
    await focus(turn, view, field);
    turn.checkFocus(await turn.enter());
  }
  await turn.post("/type", { ...target, text });
  const held = (await turn.enter("read"))?.focusValue;
  if (typeof held !== "string") return false;
  // A page may format a value, but not cut or change it.
  const bare = (value: string): string => value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  if (bare(held) !== bare(text)) throw rejected(`The field holds ${quote(held, 200)} instead.`);
  return true;
}

export async function fillForm(turn: Turn, input: InputOf<typeof formInput>): Promise<ToolReply> {
  refuseArguments(input, "old");
  const before = await turn.view();
  let verified = true;
  for (const [index, field] of (input.fields ?? [input]).entries()) {
    verified = (await fill(turn, index === 0 ? before : await turn.view(), field)) && verified;
  }
  return turn.replyWithChanges(verified ? "Filled in." : "Sent the text, but could not read it back.", before);
}

export async function runScript(turn: Turn, { text = "", cursor }: InputOf<typeof javascript>): Promise<ToolReply> {
  const { rules, signal } = turn.context;
  const inspection = await turn.enter();
  if (cursor) return turn.reply(turn.tab.pager.next(cursor, undefined));
  rules.checkScript(parseUrl(turn.url), text);
  if (!rules.allowsSecrets && inspection?.hasSecrets !== false) {
    if (inspection?.secretsFilled)
      throw passwordField("No script runs while a secret field on the page holds a value.");
    throw unsupported("A script on a page that may have a secret field");
  }
  const value = await turn.tab.evaluate(text, signal);
  await turn.enter("read");
  const parts = (JSON.stringify(value) ?? "undefined").match(VALUE_PART) ?? [];
  return turn.reply(turn.tab.pager.first(parts, undefined), { data: { value, type: typeof value } });
}
