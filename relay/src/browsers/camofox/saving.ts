import { nameFromTitle, withEnding } from "@hermes-tabs/engine";
import type { InputOf, Result, save } from "@hermes-tabs/shared-protocol";
import type { Access } from "./access.ts";
import { unsupported } from "./client.ts";
import { takePng, textsOf } from "./reading.ts";

/** Camofox cannot print, and follows redirects where nothing could judge them. */
export async function saveFile(access: Access, input: InputOf<typeof save>): Promise<Result> {
  const { what, filename, full_page = false } = input;
  if (what === "pdf" || what === "url") throw unsupported(what === "pdf" ? "Saving a PDF" : "Saving an address");
  const isText = what === "markdown";
  const contents = isText
    ? Buffer.from(access.context.conceal(`${textsOf((await access.view()).nodes).join("\n\n")}\n`))
    : await takePng(access, full_page);
  const stem = filename ?? nameFromTitle("", access.url);
  const name = isText ? withEnding(stem, ".md", ".markdown", ".txt") : withEnding(stem, ".png");
  return access.result([`Saved ${isText ? "the page's text" : "a screenshot"}, ${contents.length} B.`], {
    files: [{ name, data: contents.toString("base64"), folder: "output" }],
  });
}
