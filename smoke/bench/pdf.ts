// Real PDFs, such as those of Debian's documentation packages, against pdftotext. Arguments: their paths, gzipped or not.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gunzipSync } from "node:zlib";
import { Site } from "../harness/site.ts";
import { servePdf } from "../pdf/make.ts";
import { printTable, startProduct, timed } from "./measure.ts";

function wordsOf(text: string): string[] {
  return text.normalize("NFKC").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A word counts as often as it stands there. */
function shareFound(wanted: string[], given: string[]): number {
  const left = new Map<string, number>();
  for (const word of given) left.set(word, (left.get(word) ?? 0) + 1);
  const found = wanted.filter((word) => (left.set(word, (left.get(word) ?? 0) - 1).get(word) ?? -1) >= 0);
  return found.length / wanted.length;
}

const site = await Site.start();
const { agent, close } = await startProduct();

async function readAll(cursor?: string): Promise<string> {
  const { text } = await agent.must("get_page_text", { max_chars: 500_000, cursor });
  const next = /^more: cursor=(\S+)$/m.exec(text)?.[1];
  return next ? text + (await readAll(next)) : text;
}

const rows: (string | number)[][] = [];
try {
  for (const [index, path] of process.argv.slice(2).entries()) {
    const pdf = path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path);
    const theirs = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8", maxBuffer: 2 ** 28 });
    await agent.must("navigate", { url: site.route(`/${index}.pdf`, servePdf(pdf)) });
    const firstMs = await timed(() => agent.must("get_page_text", { page: 1 }));
    let ours = "";
    const allMs = await timed(async () => {
      ours = await readAll();
    });
    const share = `${(shareFound(wordsOf(theirs), wordsOf(ours)) * 100).toFixed(2)}%`;
    rows.push([basename(path), theirs.split("\f").length - 1, firstMs, allMs, share]);
  }
  printTable([["file", "pages", "first page, ms", "all pages, ms", "pdftotext's words that we give"], ...rows]);
} finally {
  await close();
  await site.close();
}
