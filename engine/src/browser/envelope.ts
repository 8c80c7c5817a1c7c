import { ToolError } from "@hermes-tabs/shared-protocol";
import { type Envelope, REF_MARK } from "../../common/bridge.ts";
import type { Refs } from "../state/refs.ts";
import type { Frame, World } from "./frame.ts";

interface Sender {
  refs: Refs;
  tabId: number;
  frame: Frame;
  world: World;
  refPrefix: string;
}

const MARKED_ID = new RegExp(`${REF_MARK}(\\d+)`, "g");
const MARK_IN_JSON = JSON.stringify(REF_MARK).slice(1, -1);

/** Notes what a page's answer says of its document, and gives its value with refs for ids, or throws its refusal. */
export function openEnvelope(json: string, { refs, tabId, frame, world, refPrefix }: Sender): unknown {
  const { documentId, idCount, title, historyKey, ...content }: Envelope = JSON.parse(json);
  refs.cover(tabId, documentId, idCount);
  world.documentId = documentId;
  frame.title = title;
  frame.historyKey = historyKey;
  const withRefs = (_: string, value: unknown): unknown =>
    typeof value === "string"
      ? value.replace(MARKED_ID, (_mark, id) => `${refPrefix}${refs.refOf({ tabId, documentId, id: Number(id) }) ?? 0}`)
      : value;
  const { value, refusal }: Envelope = json.includes(MARK_IN_JSON) ? JSON.parse(json, withRefs) : content;
  if (refusal) throw new ToolError(refusal.code, refusal.explanation);
  return value;
}
