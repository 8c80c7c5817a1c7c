import { parseMessage, quote } from "@hermes-tabs/shared-protocol";
import * as z from "zod";

/** One line of Camofox's snapshot, such as `- textbox "Name" [e3] [disabled]: Ada`. */
export interface SnapshotNode {
  depth: number;
  role: string;
  name?: string;
  /** Camofox numbers these anew with every snapshot. */
  theirRef?: string;
  ref?: number;
  states: string[];
  text?: string;
}

const LINE = /^( *)- ('?)(\/?\w+)(?: ("[^"\\]*(?:\\.[^"\\]*)*"))?((?: \[[\w=.-]+\])*)'?(?::(?: (.*))?)?$/;
const FIELDS = ["textbox", "searchbox", "spinbutton", "combobox"];
const CONTROLS = [...FIELDS, "button", "link", "checkbox", "radio", "menuitem", "tab", "slider", "switch"];

/** Camofox gives no ref past its 500th, and none to a control whose name speaks of a date or a calendar. */
export function deservesRef({ theirRef, role }: SnapshotNode): boolean {
  return theirRef !== undefined || CONTROLS.includes(role);
}

function unquote(text: string): string {
  return (text.startsWith('"') ? parseMessage(z.string(), text) : undefined) ?? text;
}

function parseLine(line: string): SnapshotNode {
  const match = LINE.exec(line);
  if (!match) return { depth: line.search(/\S/) >> 1, role: "unread", states: [], text: line.trim() };
  const [, indent = "", yamlQuote, role = "", spelledName, marks = "", text] = match;
  const name = yamlQuote ? spelledName?.replaceAll("''", "'") : spelledName;
  const words: string[] = marks.match(/[\w=.-]+/g) ?? [];
  const theirRef = words.find((word) => /^e\d+$/.test(word));
  const states = words.filter((word) => word !== theirRef);
  return {
    depth: indent.length >> 1,
    role,
    name: name && unquote(name),
    theirRef,
    states,
    text: text && unquote(text),
  };
}

export function parseSnapshot(snapshot: string): SnapshotNode[] {
  return snapshot
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map(parseLine);
}

/**
 * How to tell Camofox which element is meant, or undefined if there is no way. It looks a ref up as the nth element of
 * the page or frame whose name holds the ref's own, so that the ref of "Save" would press a "Don't save" before it.
 */
export function targetOf(nodes: SnapshotNode[], node: SnapshotNode): object | undefined {
  const { role, name = "", theirRef } = node;
  const before = nodes.slice(0, nodes.indexOf(node) + 1);
  // The frames follow the page, each under a line of its own.
  const frameStart = before.findLastIndex(
    (each) => each.role === "iframe" && each.depth === 0 && each.name !== undefined,
  );
  const ofRole = before.slice(frameStart + 1, -1).filter((each) => each.role === role);
  const twins = ofRole.filter((each) => (each.name ?? "") === name);
  const lookAlikes = ofRole.filter((each) => (each.name ?? "").toLowerCase().includes(name.toLowerCase()));
  if (theirRef && lookAlikes.length === twins.length) return { ref: theirRef };
  if (frameStart !== -1) return undefined;
  return {
    selector: name
      ? `role=${role}[name=${JSON.stringify(name)}s] >> nth=${twins.length}`
      : `role=${role} >> nth=${ofRole.length}`,
  };
}

function isField({ role }: SnapshotNode): boolean {
  return FIELDS.includes(role);
}

export function holdsValues(nodes: SnapshotNode[]): boolean {
  return nodes.some((node, index) => isField(node) && (node.text || (nodes[index + 1]?.depth ?? 0) > node.depth));
}

/** The snapshot shows what password fields hold, and does not say which fields those are. So all values go. */
export function withoutValues(nodes: SnapshotNode[]): SnapshotNode[] {
  const kept: SnapshotNode[] = [];
  let around: SnapshotNode[] = [];
  for (const original of nodes) {
    const node = { ...original };
    around = around.filter(({ depth }) => depth < node.depth);
    if (node.role === "unread" || (around.some(isField) && node.role !== "option")) continue;
    if (isField(node)) {
      node.text = undefined;
      // A row, a link or a heading takes its name from its contents, values included.
      for (const outer of around) outer.name = undefined;
    }
    around.push(node);
    kept.push(node);
  }
  return kept;
}

/** The node as a line of our outline, in which all that the page wrote is quoted. */
function lineOf(node: SnapshotNode, refPrefix = "ref_"): string {
  const { depth, role, name, ref, states, text } = node;
  const level = states.find((state) => state.startsWith("level="));
  const isHeading = role === "heading" && level;
  const parts = [
    isHeading ? `h${level.slice("level=".length)}` : !["text", "unread"].includes(role) && role.replace("/", ""),
    name !== undefined && quote(name),
    ref !== undefined && `[${refPrefix}${ref}]`,
    text && `${isField(node) ? "value=" : ""}${quote(text)}`,
    ...states.filter((state) => !(isHeading && state === level)),
  ];
  return " ".repeat(depth) + parts.filter(Boolean).join(" ");
}

/** A long text goes on in further lines, so that a reply can end between any two. */
export function outlineOf(nodes: SnapshotNode[], refPrefix?: string): string[] {
  return nodes.flatMap((node) => {
    const [text, ...more] = node.text?.match(/.{1,2000}/gsu) ?? [];
    const rest = more.map((part) => lineOf({ depth: node.depth + 1, role: "text", states: [], text: part }));
    return [lineOf({ ...node, text }, refPrefix), ...rest];
  });
}
