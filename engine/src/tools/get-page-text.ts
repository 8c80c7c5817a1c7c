import type { getPageText } from "@hermes-tabs/shared-protocol";
import type { Passage } from "../../common/search/passage.ts";
import { passagesAbout } from "../../common/search/passages.ts";
import { parseQuery } from "../../common/search/query.ts";
import type { TextRequest } from "../../page/reading/text.ts";
import type { Frame } from "../browser/frame.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { askFrame } from "../steps/reading/frame-calls.ts";
import { prepareReading, readableFrame } from "../steps/reading/frames.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";
import { firstPage, nextPage } from "../steps/reading/pager.ts";

async function passagesOf(visit: Visit, frame: Frame, request: TextRequest): Promise<Passage[]> {
  const passages = await askFrame(visit, frame, async () => {
    await prepareReading(visit, frame, request.rootId);
    return visit.page(frame).readPassages(request);
  });
  if (!passages) return [{ text: "(a frame here is loading or not responding)" }];
  const inner = new Map<Passage, Passage[]>();
  await Promise.all(
    passages
      .filter((passage) => passage.frame)
      .map(async (passage) => {
        const child = readableFrame(visit, passage.frame?.id);
        inner.set(passage, child ? await passagesOf(visit, child, { ...request, rootId: undefined }) : []);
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

export const readText: TabHandler<typeof getPageText> = {
  async onTab(visit, { format, scope, query, ref_id, selector, max_chars, cursor }) {
    if (cursor) return { text: await nextPage(visit, cursor, max_chars), aboutPage: true };
    const root = await locateIfNamed(visit, { ref: ref_id, selector });
    const terms = query?.trim() ? parseQuery(query) : undefined;
    let notes: Passage[] = [];
    const read = async (within: TextRequest["scope"]): Promise<Passage[]> => {
      const request = { markdown: format !== "text", scope: within, rootId: root?.id };
      const passages = await passagesOf(visit, root?.frame ?? visit.top, request);
      if (!terms) return passages;
      notes = passages.filter(({ isNote }) => isNote);
      return passagesAbout(
        terms,
        passages.filter(({ isNote }) => !isNote),
      );
    };
    let passages = await read(scope ?? "main");
    // Opening hours and addresses stand in footers.
    if (passages.length === 0 && terms && !scope && !root) passages = await read("page");
    if (passages.length === 0) {
      const text = terms ? "No passage is about that. Try other words, or leave query out." : "(no text is shown)";
      return { text: [text, ...linesOf(notes)].join("\n"), aboutPage: true };
    }
    return {
      text: await firstPage(visit, linesOf([...notes, ...passages]), max_chars, { wrap: betweenMarkers }),
      aboutPage: true,
    };
  },
};
