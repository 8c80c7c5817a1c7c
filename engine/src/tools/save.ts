import {
  advise,
  type InputOf,
  MAX_DOWNLOAD_BYTES,
  MAX_READ_CHARS,
  type save,
  showUrl,
  ToolError,
} from "@hermes-tabs/shared-protocol";
import { toBase64 } from "../../common/base64.ts";
import { sizeOfBase64 } from "../browser/answers.ts";
import type { Frame } from "../browser/frame.ts";
import { PDF_TYPE } from "../browser/surfaces.ts";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Navigator } from "../gate/powers/navigator.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { fileTooLarge } from "../gate/powers/streams.ts";
import { printPage } from "../steps/capture/print.ts";
import { takeScreenshot, visibleArea } from "../steps/capture/screenshot.ts";
import { nameFromTitle, nameOfFile, withEnding, withEndingFor } from "../steps/file-names.ts";
import { partsOf, sourceOf } from "../steps/page-text.ts";
import { drawPdf, pageOpenedIn } from "../steps/pdf/pdf-image.ts";
import { type Pdfs, showsPdf } from "../steps/pdf/pdfs.ts";
import { addressOf } from "./navigate.ts";
import { describeBlanked } from "./screenshot.ts";

type Input = InputOf<typeof save>;

interface Made {
  name: string;
  /** Base64. */
  data: string;
  /** As in "Saved …". */
  what: string;
  notes?: string[];
}

/** The browser draws nothing larger in one piece. */
const MAX_PAGE_SIDE_PX = 16_000;
const JPEG_ENDINGS = [".jpg", ".jpeg"];

function stemOf(reader: Reader, { filename }: Input): string {
  const { top } = reader;
  if (filename !== undefined) return filename;
  const name = showsPdf(top) ? nameOfFile(new URL(top.url)).replace(/\.pdf$/i, "") : reader.conceal(top.title);
  return nameFromTitle(name, top.url);
}

async function makePdf(reader: Reader, pdfs: Pdfs, stem: string): Promise<Made> {
  const name = withEnding(stem, ".pdf");
  if (showsPdf(reader.top))
    return { name, data: (await pdfs.inFrame(reader.top).open(reader)).data, what: "the tab's PDF as it came" };
  const { data, blanked } = await printPage(reader);
  return { name, data, what: "the page as a PDF", notes: describeBlanked(blanked) };
}

async function makeMarkdown(reader: Reader, pdfs: Pdfs, stem: string, { full_page }: Input): Promise<Made> {
  const { top } = reader;
  const next = sourceOf(await partsOf(reader, pdfs, top, { markdown: true, scope: full_page ? "page" : "main" }));
  // Links within the site are written without it.
  let text = `Source: ${showUrl(top.url)}\n\n`;
  for (let lines = await next(reader, MAX_READ_CHARS); lines; lines = await next(reader, MAX_READ_CHARS)) {
    text += `${lines.join("\n")}\n`;
    if (text.length > MAX_DOWNLOAD_BYTES) throw fileTooLarge();
  }
  const part = showsPdf(top) ? "the PDF's text" : full_page ? "the whole page" : "the page's main content";
  const data = toBase64(new TextEncoder().encode(reader.conceal(text)));
  return { name: withEnding(stem, ".md", ".markdown", ".txt"), data, what: `${part} as Markdown` };
}

async function makeScreenshot(reader: Reader, pdfs: Pdfs, stem: string, { full_page }: Input): Promise<Made> {
  const { top } = reader;
  if (showsPdf(top)) {
    const { data, shows } = await drawPdf(reader, pdfs.inFrame(top), { page: pageOpenedIn(top) });
    return { name: withEnding(stem, ...JPEG_ENDINGS), data, what: `an image of ${shows}` };
  }
  const name = withEnding(stem, ".png", ...JPEG_ENDINGS);
  const { data, width, height, blanked, view } = await takeScreenshot(reader, {
    fileFormat: /\.png$/i.test(name) ? "png" : "jpeg",
    frame(view) {
      const [width = 0, height = 0] = [view.pageWidth, Math.max(view.pageHeight, view.height)].map((side) =>
        Math.min(side, MAX_PAGE_SIDE_PX),
      );
      return { area: full_page ? { x: 0, y: 0, width, height } : visibleArea(view), scale: 1 };
    },
  });
  const isCut = full_page && Math.max(view.pageWidth, view.pageHeight) > MAX_PAGE_SIDE_PX;
  const cut = `The page is ${view.pageWidth}x${view.pageHeight}, and the image ends at ${MAX_PAGE_SIDE_PX} px. A PDF holds all of it.`;
  const what = `a ${width}x${height} screenshot of the ${full_page ? "page" : "viewport"}`;
  return { name, data, what, notes: [...(isCut ? [cut] : []), ...describeBlanked(blanked)] };
}

/** Such an address has no server. It works only in a document of the origin that made it. */
async function readInPage(navigator: Navigator, url: URL): Promise<{ data: string; mediaType: string }> {
  const fits = (frame: Frame): boolean => url.protocol === "data:" || frame.site()?.origin === url.origin;
  const frame = navigator.frames.all().find((each) => fits(each) && navigator.mayRead(each));
  const own = frame && (await navigator.page(frame).readOwnFile(MAX_DOWNLOAD_BYTES, url.href));
  if (own?.kind === "file") return { data: own.data, mediaType: own.type.replace(/;.*/s, "") };
  if (own?.kind === "tooLarge") throw fileTooLarge();
  throw new ToolError("navigation_failed", {
    cause: `${showUrl(url.href, 120)} is no file that this tab's page can give.`,
    next: "Use the tab whose page made the address, while that page is open.",
  });
}

async function fetchAddress(navigator: Navigator, pdfs: Pdfs, { url: address = "", filename }: Input): Promise<Made> {
  const { top } = navigator;
  const isRelative = /^\s*\.{0,2}\//.test(address) && URL.canParse(address, top.url);
  const url = isRelative
    ? new URL(address, top.url)
    : /^\s*blob:/i.test(address)
      ? new URL(address)
      : addressOf(address);
  const made = (data: string, mediaType: string, from = url, disposition?: string): Made => ({
    name: withEndingFor(filename ?? nameOfFile(from, disposition), mediaType),
    data,
    what: `${showUrl(from.href, 200)}${mediaType && ` (${showUrl(mediaType, 80)})`}`,
    notes:
      from.origin + from.pathname === url.origin + url.pathname ? [] : ["The address that you gave redirects there."],
  });
  const isAt = (frame: Frame): boolean => frame.url.split("#")[0] === url.href.split("#")[0];
  // Its address may work only once.
  const shown = navigator.frames.all().find((frame) => showsPdf(frame) && isAt(frame) && navigator.mayRead(frame));
  if (shown) return made((await pdfs.inFrame(shown).open(navigator)).data, PDF_TYPE);
  if (["blob:", "data:"].includes(url.protocol)) {
    const { data, mediaType } = await readInPage(navigator, url);
    return made(data, mediaType);
  }
  const fetched = await navigator.fetch(url);
  const wantsFile = /\.(?!html?$|php$|aspx?$|jsp$)[a-z]\w{1,4}$/i.test(filename ?? url.pathname);
  if (wantsFile && fetched.mediaType === "text/html" && fetched.url.pathname !== url.pathname) {
    throw new ToolError("navigation_failed", {
      cause: `The address leads to the page ${showUrl(fetched.url.href, 200)} and not to a file, so nothing was saved.`,
      next: "If that is a login, sign in first.",
    });
  }
  return made(toBase64(fetched.bytes), fetched.mediaType, fetched.url, fetched.disposition);
}

function outcomeOf(reader: Reader, { name, data, what, notes = [] }: Made): Outcome {
  const size = sizeOfBase64(data);
  if (size > MAX_DOWNLOAD_BYTES) throw fileTooLarge();
  return {
    lines: [`Saved ${what}, ${size} B.`, ...notes],
    files: [{ name: reader.conceal(name), data, folder: "output" }],
  };
}

const MAKERS = { pdf: makePdf, markdown: makeMarkdown, screenshot: makeScreenshot };

export const saveFile = (pdfs: Pdfs): Handler<typeof save> => ({
  suitsAnyPage: () => true,
  async read(reader, input) {
    if (reader.top.failed) {
      throw new ToolError("navigation_failed", {
        cause: `${showUrl(reader.top.url)} did not load, so there is nothing to save.`,
        next: advise`Load it again with ${"navigate"}.`,
      });
    }
    const make = MAKERS[input.what as keyof typeof MAKERS];
    // The title comes with any answer of the page's.
    await reader.page().viewport();
    return outcomeOf(reader, await make(reader, pdfs, stemOf(reader, input), input));
  },
  navigate: async (navigator, input) => outcomeOf(navigator, await fetchAddress(navigator, pdfs, input)),
});
