import { advise, MAX_DOWNLOAD_BYTES, quote, ToolError } from "@hermes-tabs/shared-protocol";
import { toBase64 } from "../../../common/base64.ts";
import type { PdfPort } from "../../base/ports.ts";
import { sizeOfBase64 } from "../../browser/answers.ts";
import { isPdfName, startOfUrl } from "../../browser/download-log.ts";
import type { Frame } from "../../browser/frame.ts";
import { PDF_TYPE } from "../../browser/surfaces.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { Downloads } from "../logs/downloads.ts";
import { PdfFile, pdfTooLarge } from "./pdf-file.ts";

/** A PDF that a step has come upon. Each use is judged anew, as a cursor may bring it to a later step. */
export interface Pdf {
  /** How a reply names it. */
  label: string;
  fillsTab?: boolean;
  /** Its id, if it is a download. */
  download?: string;
  open(reader: Reader): Promise<PdfFile>;
}

interface Kept {
  tabId: number;
  /** The loader of the document that shows it, or the id of its download. */
  key: string | undefined;
  url: string;
  /** Undefined for one that is too large. */
  file: PdfFile | undefined;
}

/** Over all tabs, as base64. It holds two files of the largest size. */
const MAX_KEPT_CHARS = 3 * MAX_DOWNLOAD_BYTES;
const MAX_KEPT = 200;

export function showsPdf(frame: Frame): boolean {
  return frame.mimeType === PDF_TYPE && !frame.failed;
}

function fileOf({ file }: Kept): PdfFile {
  if (file) return file;
  throw pdfTooLarge();
}

/** Finds the bytes of the PDFs that tabs show or have downloaded, and keeps the latest. */
export class Pdfs {
  #kept: Kept[] = [];
  readonly #port: PdfPort;
  readonly #downloads: Downloads;

  constructor(pdf: PdfPort, tabs: TabKeeper, downloads: Downloads) {
    this.#port = pdf;
    this.#downloads = downloads;
    tabs.created.on(({ tabId, answers, frames }) => {
      answers.caught.on(({ loaderId, url, data }) => this.#keep(tabId, loaderId, url, data));
      frames.committed.on(() => this.#drop((kept) => kept.tabId === tabId && kept.key !== frames.top.loaderId));
    });
    tabs.lost.on((tabId) => this.#drop((kept) => kept.tabId === tabId));
  }

  inFrame(frame: Frame): Pdf {
    const { id, loaderId, parent } = frame;
    return {
      label: parent ? "the PDF in a frame" : "the PDF",
      fillsTab: !parent,
      open: (reader) => this.#openShown(reader, reader.frames.get(id), loaderId),
    };
  }

  /** By its id or its name. */
  async inDownload(reader: Reader, wanted: string): Promise<Pdf> {
    const name = wanted.trim().replace(/^id=/, "");
    const download = (await this.#downloads.of(reader)).findLast((each) => [each.id, each.name].includes(name));
    if (download) return this.#downloaded(download);
    throw new ToolError("invalid_input", {
      cause: `You have no download ${quote(name, 80)}.`,
      next: "Give the name that the reply had when it began, or an id from the list of downloads.",
    });
  }

  /** The PDFs that the last action in this tab has downloaded. */
  async justDownloaded(reader: Reader): Promise<Pdf[]> {
    const downloads = await this.#downloads.of(reader, { tabId: reader.tabId, sinceMs: reader.lastActionMs });
    return downloads.filter(({ name }) => isPdfName(name)).map((download) => this.#downloaded(download));
  }

  #downloaded({ id, name, url }: { id: string; name: string; url: string }): Pdf {
    const open = async (reader: Reader): Promise<PdfFile> => {
      const inTab = this.#kept.filter(({ tabId }) => tabId === reader.tabId);
      const { bytes } = (await this.#downloads.of(reader)).find((each) => each.id === id) ?? {};
      const [caught, ...others] = inTab.filter((each) => startOfUrl(each.url) === url);
      // Where several came from one address, nothing tells which copy is this download's.
      const copy = others.every(({ file }) => file?.data === caught?.file?.data) ? caught?.file : undefined;
      if (copy && bytes !== undefined && bytes <= sizeOfBase64(copy.data)) return copy;
      const download = await this.#downloads.finished(reader, id);
      return fileOf(
        inTab.find(({ key }) => key === id) ?? this.#keep(reader.tabId, id, "", toBase64(await download.read())),
      );
    };
    return { label: `the downloaded PDF ${quote(name, 150)}`, download: id, open };
  }

  async #openShown(reader: Reader, frame: Frame | undefined, loaderId: string): Promise<PdfFile> {
    if (frame?.loaderId !== loaderId || !reader.mayRead(frame)) {
      throw new ToolError("stale_ref", {
        cause: "The page no longer shows that PDF, or you may no longer read it.",
        next: "Read the page again.",
      });
    }
    const kept = this.#kept.find(({ tabId, key }) => tabId === reader.tabId && key === loaderId);
    if (kept) return fileOf(kept);
    // It came before the debugger did, or not from the network.
    const own = await reader.page(frame).readOwnFile(MAX_DOWNLOAD_BYTES);
    if (own.kind === "tooLarge") throw pdfTooLarge();
    if (own.kind === "file" && !own.type.includes("html"))
      return fileOf(this.#keep(reader.tabId, loaderId, "", own.data));
    throw new ToolError("navigation_failed", {
      cause: "The PDF had loaded before it could be copied, and its address does not give it a second time.",
      next: advise`Get a fresh link to it, and open that with ${"navigate"}.`,
    });
  }

  #keep(tabId: number, key: string | undefined, url: string, data: string | undefined): Kept {
    const kept = { tabId, key, url, file: data === undefined ? undefined : new PdfFile(this.#port, data) };
    this.#kept.push(kept);
    const chars = (): number => this.#kept.reduce((sum, { file }) => sum + (file?.data.length ?? 0), 0);
    while (this.#kept.length > MAX_KEPT || chars() > MAX_KEPT_CHARS) this.#kept.shift();
    return kept;
  }

  #drop(applies: (kept: Kept) => boolean): void {
    this.#kept = this.#kept.filter((kept) => !applies(kept));
  }
}
