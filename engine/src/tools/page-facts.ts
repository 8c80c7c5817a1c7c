import { type FrameFact, type PageFacts, type pageFacts, webOriginOf } from "@hermes-tabs/shared-protocol";
import type { Axis } from "../../page/api.ts";
import type { Frame } from "../browser/frame.ts";
import type { Handler } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { askAllFrames } from "../steps/reading/frame-calls.ts";

function framesFrom(reader: Reader, frame: Frame, depth: number): FrameFact[] {
  if (!reader.mayRead(frame)) return [];
  const { id, url, parent, sessionId } = frame;
  const outOfProcess = parent !== undefined && sessionId !== parent.sessionId;
  const below = reader.frames.childrenOf(frame).flatMap((child) => framesFrom(reader, child, depth + 1));
  return [{ id, url, depth, parentId: parent?.id, outOfProcess }, ...below];
}

const FACTS: { [About in keyof PageFacts]: (reader: Reader) => Promise<PageFacts[About]> } = {
  async structure(reader) {
    const open = reader.dialog;
    const dialog = open && { id: `d-${open.id}`, type: open.type, message: open.message };
    return { frames: framesFrom(reader, reader.top, 0), dialog };
  },
  async place(reader) {
    const site = reader.top.site();
    const relatives = await reader.usableRelatives();
    return { loginOrigin: site && webOriginOf(site), relatives, document: reader.top.loaderId };
  },
  async images(reader) {
    const found = await askAllFrames(reader, (frame) => reader.page(frame).listImages());
    return { images: found.flatMap(({ value }) => value) };
  },
  /** Of what a scroll without a target moves, which in many applications is not the page. */
  async position(reader) {
    const along = async (axis: Axis): Promise<number> => (await reader.page().findScroller(null, axis))?.offset ?? 0;
    return { position: { x: await along("x"), y: await along("y") } };
  },
};

export const tellFacts: Handler<typeof pageFacts> = {
  runsWithout: "page",
  async read(reader, { about }) {
    // A page that shows a dialog answers nothing, but its structure is known.
    if (about !== "place") await (reader.dialog ? reader.enterFrozen() : reader.enter());
    return { lines: [], data: await FACTS[about](reader) };
  },
};
