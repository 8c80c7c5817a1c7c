import { createHmac, timingSafeEqual } from "node:crypto";
import type { Stats } from "node:fs";
import { lstat, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { quote, type SavedFile } from "@hermes-tabs/shared-protocol";
import mime from "mime";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { loadTokens } from "../home/tokens.ts";
import type { FileContents } from "../mcp/service.ts";

const PREFIX = "hermes-tabs://output/";
const SEAL_CHARS = 16;

/**
 * The output folder may hold the person's own files. The seal lets a link open only what the relay saved, as it saved it,
 * with no list to keep over a restart.
 */
function linkTo(name: string, { size, mtimeMs }: Stats, config: Config): string {
  const seal = createHmac("sha256", loadTokens(config).admin).update(JSON.stringify(["output", name, size, mtimeMs]));
  return `${PREFIX}${seal.digest("hex").slice(0, SEAL_CHARS)}/${encodeURIComponent(name)}`;
}

function typeOf(name: string): string {
  return mime.getType(name) ?? "application/octet-stream";
}

/** For a file that the relay has just put in the output folder. */
export async function describeSaved(path: string, config: Config): Promise<SavedFile> {
  const name = basename(path);
  const facts = await lstat(path);
  return { path, name, uri: linkTo(name, facts, config), mimeType: typeOf(name), size: facts.size };
}

async function findLinked(uri: string, config: Config): Promise<string | undefined> {
  const name = basename(decodeURIComponent(uri.slice(uri.lastIndexOf("/") + 1)));
  const path = join(config.outputDir, name);
  const genuine = linkTo(name, await lstat(path), config);
  return timingSafeEqual(Buffer.from(genuine), Buffer.from(uri)) ? path : undefined;
}

/** The file behind a link that a reply gave. Rejects with a `Failure` for any other address. */
export async function readLinked(uri: string, config: Config): Promise<FileContents> {
  const path = await findLinked(uri, config).catch(() => undefined);
  if (!path) {
    throw new Failure(
      `${quote(uri, 200)} is no link to a saved file, or the file has been changed or removed. Save it again for a new link.`,
    );
  }
  const bytes = await readFile(path);
  const mimeType = typeOf(path);
  const text = /^text\/|json$/.test(mimeType) ? bytes.toString() : undefined;
  const isIntact = text !== undefined && bytes.equals(Buffer.from(text));
  return isIntact ? { uri, mimeType, text } : { uri, mimeType, blob: bytes.toString("base64") };
}
