import type { getPageText } from "@hermes-tabs/shared-protocol";
import type { Passage } from "../../common/search/passage.ts";
import { passagesAbout } from "../../common/search/passages.ts";
import { parseQuery } from "../../common/search/query.ts";
import type { TextRequest } from "../../page/api.ts";
import type { Frame } from "../browser/frame.ts";
import type { Handler } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { askFrame } from "../steps/reading/frame-calls.ts";
import { prepareReading, readableFrame } from "../steps/reading/frames.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";

const BUSY_FRAME = "(a frame was not read: it is loading or not responding)";
const BARRED_FRAME = "(a frame was not read: it did not load, or you may not read its site)";

async function passagesOf(reader: Reader, frame: Frame, request: TextRequest): Promise<Passage[]> {
  const passages = await askFrame(reader, frame, async () => {
    await prepareReading(reader, frame, request.rootId);
    return reader.page(frame).readPassages(request);
  });
  if (!passages) return [{ text: BUSY_FRAME, isNote: true }];
  const inner = new Map<Passage, Passage[]>();
  await Promise.all(
    passages
      .filter((passage) => passage.frame)
      .map(async (passage) => {
        const child = readableFrame(reader, passage.frame?.id);
        const whole = { ...request, rootId: undefined };
        inner.set(passage, child ? await passagesOf(reader, child, whole) : [{ text: BARRED_FRAME, isNote: true }]);
      }),
  );
  return passages.flatMap((passage) => inner.get(passage) ?? passage);
}

function linesOf(passages: Passage[]): string[] {
  return passages.flatMap(({ text, kind }, index) => {
    const followsOn = index === 0 || kind === "row" || (kind === "item" && passages[index - 1]?.kind === "item");
    return (followsOn ? text : `\n${text}`).split("\n");
  });
}

/** The mark is drawn anew for each reply, after the page has had its say. */
function betweenMarkers(text: string): string {
  const mark = crypto.randomUUID().slice(0, 8);
  return `<page-text-${mark}>\n${text}\n</page-text-${mark}>`;
}

export const readText: Handler<typeof getPageText> = {
  async read(reader, { format, scope, query, ref_id, target, selector, max_chars, cursor }) {
    if (cursor) return { lines: await reader.pager.next(cursor, max_chars), aboutPage: true };
    const root = await locateIfNamed(reader, { ref: ref_id, target, selector });
    const terms = query?.trim() ? parseQuery(query) : undefined;
    let notes: Passage[] = [];
    const read = async (within: TextRequest["scope"]): Promise<Passage[]> => {
      const request = { markdown: format !== "text", scope: within, rootId: root?.id };
      const passages = await passagesOf(reader, root?.frame ?? reader.top, request);
      if (!terms) return passages;
      // Away from their places, notes that read alike say no more than one.
      notes = [...new Map(passages.filter(({ isNote }) => isNote).map((note) => [note.text, note])).values()];
      return passagesAbout(
        terms,
        passages.filter(({ isNote }) => !isNote),
      );
    };
    let passages = await read(scope ?? "main");
    // Opening hours and addresses stand in footers.
    if (passages.length === 0 && terms && !scope && !root) passages = await read("page");
    if (passages.length === 0) {
      const none = notes.length > 0 ? "No passage that could be read is about that." : "No passage is about that.";
      const text = terms ? `${none} Try other words, or leave query out.` : "(no text is shown)";
      return { lines: [text, ...linesOf(notes)], aboutPage: true };
    }
    return {
      lines: await reader.pager.first(linesOf([...notes, ...passages]), max_chars, { wrap: betweenMarkers }),
      aboutPage: true,
    };
  },
};
