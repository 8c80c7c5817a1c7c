import { mkdir, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { messageOf, quote, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import { systemCodeOf } from "../failure.ts";
import type { Config } from "../home/config.ts";

/** Pages and agents choose these names, so a name is never a path, never hidden, and valid on every system. */
function safeName(name: string): { stem: string; extension: string } {
  const lastPart = name.split(/[/\\]/).at(-1) ?? "";
  const parsed = parse(lastPart.replace(/[\p{C}<>:"|?*]/gu, "_").replace(/^[. ]+|[. ]+$/g, ""));
  const stem = [...parsed.name]
    .slice(0, 50)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "_$1");
  return { stem: stem || "file", extension: parsed.ext.slice(0, 12) };
}

/** Never overwrites: a taken name gets a number. Gives the path. */
export async function saveFile(folder: string, name: string, contents: Uint8Array | string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { stem, extension } = safeName(name);
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number === 1 ? "" : `-${number}`}${extension}`);
    try {
      await writeFile(path, contents, { flag: "wx" });
      return path;
    } catch (error) {
      if (systemCodeOf(error) !== "EEXIST") throw error;
    }
  }
}

/** Under a name by which it is removed once it is old. */
export function saveScreenshot(
  { mimeType, data }: { mimeType: string; data: string },
  { mediaDir }: Config,
): Promise<string> {
  return saveFile(mediaDir, `screenshot-${Date.now()}.${mimeType.replace("image/", "")}`, Buffer.from(data, "base64"));
}

/** Saves the files that a reply carries, and puts their paths in their place. */
export async function saveReplyFiles({ files, ...reply }: ToolReply, config: Config): Promise<ToolReply> {
  if (!files?.length) return reply;
  const folders = { media: config.gifDir, downloads: join(config.home, "downloads") };
  const paths: string[] = [];
  for (const { folder, name, data } of files) {
    try {
      paths.push(await saveFile(folders[folder], name, Buffer.from(data, "base64")));
    } catch (error) {
      throw new ToolError("backend_error", {
        cause: `The relay could not save ${quote(name, 80)} (${messageOf(error)}).`,
        next: `Ask the user to make ${folders[folder]} writable, then try again.`,
      });
    }
  }
  const lines = paths.map((path) => `saved ${quote(path)}`);
  return { ...reply, text: [reply.text, ...lines].join("\n"), data: { ...reply.data, paths } };
}
