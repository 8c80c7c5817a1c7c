import {
  MODIFIER_KEYS,
  onlyLeaves,
  parseKeys,
  parseModifiers,
  passwordField,
  refusalOfScript,
  scriptModeFor,
} from "@hermes-tabs/engine";
import {
  type computer,
  type ElementName,
  type FieldValue,
  type formInput,
  type InputOf,
  type javascript,
  MAX_REPLY_CHARS,
  namesElement,
  parseMessage,
  parseUrl,
  quote,
  type Result,
  ToolError,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { type Access, namesOf, type View } from "./access.ts";
import { unsupported } from "./client.ts";
import { refuseArguments, screenshot } from "./reading.ts";

type ComputerInput = InputOf<typeof computer>;

const TICK_PX = 100;
/** Camofox gives up a request after 30 s, and unless told otherwise pauses 30 ms at each key. */
const KEYS_PER_REQUEST = /.{1,500}/gsu;
const USUAL_VIEW_PX = 720;
const MAX_VALUE_CHARS = MAX_REPLY_CHARS - 1_000;

function mayHoldSecrets(access: Access, { inspection }: View): boolean {
  const cleared = inspection && !inspection.hasSecrets && !inspection.hasOpaqueFrames;
  return !cleared && !access.allowsSecrets;
}

/** Typing nothing is the only way to focus an element, and so to learn what a ref stands for. */
async function focus(access: Access, view: View, aimed: ElementName): Promise<void> {
  await access.send("type", "/type", { ...access.aim(view, aimed).target, text: "", mode: "keyboard" });
}

async function typeText(access: Access, view: View, input: ComputerInput): Promise<string> {
  const text = input.text ?? "";
  if (mayHoldSecrets(access, view)) {
    if (namesElement(input)) await focus(access, view, input);
    // Any key can move the focus into a secret field.
    for (const character of text) {
      access.checkFocus(await access.enter());
      await access.send("type", "/type", { text: character, mode: "keyboard" });
    }
  } else {
    for (const [index, part] of (text.match(KEYS_PER_REQUEST) ?? []).entries()) {
      const target = index === 0 ? access.aim(view, input).target : {};
      await access.send("type", "/type", { ...target, text: part, mode: "keyboard", delay: 0 });
    }
  }
  return "Typed the text.";
}

async function pressKeys(access: Access, view: View, input: ComputerInput): Promise<string> {
  const strokes = parseKeys(input.text ?? "", parseModifiers(input.modifiers));
  if (namesElement(input)) await focus(access, view, input);
  for (const stroke of Array.from({ length: input.repeat ?? 1 }, () => strokes).flat()) {
    const inspection = await access.enter();
    if (!onlyLeaves(stroke)) access.checkFocus(inspection);
    const held = MODIFIER_KEYS.filter(({ bit }) => stroke.modifiers & bit).map(({ key }) => key);
    await access.send("type", "/press", { key: [...held, stroke.key].join("+") });
  }
  return "Pressed the keys.";
}

async function click(access: Access, view: View, input: ComputerInput): Promise<string> {
  refuseArguments(input, "modifiers");
  await access.send("click", "/click", access.aim(view, input).target);
  return "Clicked.";
}

async function scroll(access: Access, { inspection }: View, input: ComputerInput): Promise<string> {
  refuseArguments(input, "ref", "selector");
  const { scroll_direction: direction = "down", scroll_amount } = input;
  const amount = scroll_amount ? scroll_amount * TICK_PX : 0.9 * (inspection?.viewHeight ?? USUAL_VIEW_PX);
  await access.send("scroll", "/scroll", { direction, amount: Math.round(amount) });
  return `Scrolled ${direction}.`;
}

async function wait({ context }: Access, _view: View, { duration = 1 }: ComputerInput): Promise<string> {
  await context.step.call.progress.pause(duration * 1_000);
  return `Waited ${duration} s.`;
}

const ACTIONS: Partial<Record<ComputerInput["action"], typeof click>> = {
  left_click: click,
  type: typeText,
  key: pressKeys,
  scroll,
  wait,
};

export async function useComputer(access: Access, input: ComputerInput): Promise<Result> {
  refuseArguments(input, "target", "coordinate", "annotate", "region", "scale");
  if (input.action === "left_click" && input.duration) throw unsupported("Holding a click");
  if (input.action === "screenshot") return screenshot(access, input.full_page === true);
  const act = ACTIONS[input.action];
  if (!act) throw unsupported(`The action ${input.action}`);
  const before = await access.view();
  return access.changesAfter(await act(access, before, input), before);
}

function rejected(cause: string): ToolError {
  return new ToolError("value_rejected", { cause, next: "Read the page to see what it takes." });
}

async function setChecked(access: Access, view: View, aimed: ElementName, wanted: boolean): Promise<void> {
  const isChecked = (now: View): boolean => access.aim(now, aimed).node?.states.includes("checked") === true;
  if (isChecked(view) === wanted) return;
  await access.send("click", "/click", access.aim(view, aimed).target);
  if (isChecked(await access.view()) !== wanted) throw rejected("The page did not take the click.");
}

/** Gives false if the value could not be read back. */
async function fill(access: Access, view: View, field: ElementName & { value?: FieldValue }): Promise<boolean> {
  const { node, target } = access.aim(view, field);
  const text = String(field.value);
  if (node && ["checkbox", "radio", "switch"].includes(node.role)) {
    await setChecked(access, view, field, /^(true|on|yes|1)$/i.test(text));
    return true;
  }
  if (Array.isArray(field.value) || typeof field.value === "boolean") throw unsupported("That value for this field");
  if (node && view.nodes[view.nodes.indexOf(node) + 1]?.role === "option") {
    await access.send("fill", "/select", { ...target, option: text });
    return true;
  }
  if (mayHoldSecrets(access, view)) {
    await focus(access, view, field);
    access.checkFocus(await access.enter());
  }
  await access.send("type", "/type", { ...target, text });
  const held = (await access.enter("read"))?.focusValue;
  if (typeof held !== "string") return false;
  // A page may format a value, but not cut or change it.
  const bare = (value: string): string => value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  if (bare(held) !== bare(text)) throw rejected(`The field holds ${quote(held, 200)} instead.`);
  return true;
}

export async function fillForm(access: Access, input: InputOf<typeof formInput>): Promise<Result> {
  refuseArguments(input, "old");
  const before = await access.view();
  let verified = true;
  for (const [index, field] of (input.fields ?? [input]).entries()) {
    verified = (await fill(access, index === 0 ? before : await access.view(), field)) && verified;
  }
  return access.changesAfter(verified ? "Filled in." : "Sent the text, but could not read it back.", before);
}

export async function runScript(access: Access, { text = "", cursor }: InputOf<typeof javascript>): Promise<Result> {
  const inspection = await access.enter();
  if (cursor) return access.result(await access.pager.next(cursor, MAX_VALUE_CHARS));
  for (const url of namesOf(access.context, parseUrl(access.url))) {
    const situation = access.context.step.permitFor(undefined).situation(url, "script");
    const refusal = refusalOfScript(situation, text);
    if (refusal || scriptModeFor(situation) !== "free")
      throw refusal ?? unsupported("A script on a site that is not approved");
  }
  if (!access.allowsSecrets && inspection?.hasSecrets !== false) {
    if (inspection?.secretsFilled)
      throw passwordField("No script runs while a secret field on the page holds a value.");
    throw unsupported("A script on a page that may have a secret field");
  }
  const answer = await access.send("script", "/evaluate", { expression: text });
  const value = parseMessage(z.object({ result: z.unknown() }), answer.toString())?.result;
  await access.enter("read");
  const lines = await access.pager.first([JSON.stringify(value) ?? "undefined"], MAX_VALUE_CHARS);
  return access.result(lines, { data: { value, type: typeof value } });
}
