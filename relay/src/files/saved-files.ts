import { mkdir, realpath, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { keepNewest, messageOf, quote, type SavedFile, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import { systemCodeOf } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { describeSaved } from "./file-links.ts";

const MAX_REMEMBERED_FILES = 10_000;
const savedHere = new Set<string>();

/** Pages and agents choose these names, so a name is never a path, never hidden, and valid on every system. */
function safeName(name: string): { stem: string; extension: string } {
  const lastPart = name.split(/[/\\]/).at(-1) ?? "";
  const parsed = parse(
    lastPart
      .toWellFormed()
      .replace(/[\p{C}<>:"|?*]/gu, "_")
      .replace(/^[. ]+|[. ]+$/g, ""),
  );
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

async function saveOrExplain(folder: string, name: string, contents: Uint8Array | string): Promise<string> {
  try {
    return await saveFile(folder, name, contents);
  } catch (error) {
    throw new ToolError("backend_error", {
      cause: `The relay could not save ${quote(name, 80)} (${messageOf(error)}).`,
      next: `Ask the user to make ${folder} writable, then try again.`,
    });
  }
}

/** Puts a file in the output folder; `withSaved` tells the agent. May reject with a `ToolError`. */
export async function saveOutput(name: string, contents: Uint8Array | string, config: Config): Promise<SavedFile> {
  const path = await saveOrExplain(config.outputDir, name, contents);
  savedHere.add(await realpath(path));
  keepNewest(savedHere, MAX_REMEMBERED_FILES);
  return describeSaved(path, config);
}

/** Whether this relay has put the file at that real path in the output folder. */
export function wasSavedHere(path: string): boolean {
  return savedHere.has(path);
}

/** Adds a `saved:` line and a link for each file, and their paths as `data.paths`. */
export function withSaved(reply: ToolReply, files: SavedFile[]): ToolReply {
  if (files.length === 0) return reply;
  const saved = [...(reply.saved ?? []), ...files];
  const text = [reply.text, ...files.map(({ path }) => `saved: ${quote(path)}`)].filter(Boolean).join("\n");
  return { ...reply, text, saved, data: { ...reply.data, paths: saved.map(({ path }) => path) } };
}

/** Saves the files that a browser's reply carries, and puts their paths in their place. */
export async function saveReplyFiles(
  { files = [], saved: _, ...reply }: ToolReply,
  config: Config,
): Promise<ToolReply> {
  const folders = { media: config.gifDir, downloads: join(config.home, "downloads") };
  const paths: string[] = [];
  const outputs: SavedFile[] = [];
  for (const { folder, name, data } of files) {
    const contents = Buffer.from(data, "base64");
    if (folder === "output") outputs.push(await saveOutput(name, contents, config));
    else paths.push(await saveOrExplain(folders[folder], name, contents));
  }
  if (paths.length === 0) return withSaved(reply, outputs);
  const text = [reply.text, ...paths.map((path) => `saved ${quote(path)}`)].join("\n");
  return withSaved({ ...reply, text, data: { ...reply.data, paths } }, outputs);
}
