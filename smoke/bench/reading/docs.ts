import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Site } from "../../harness/site.ts";

const DOCS = "/usr/share/doc/python3.11/html";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export function readDocsFile(path: string): Buffer {
  return readFileSync(join(DOCS, path));
}

/** Serves pages of Debian's python3.11-doc with their styles and scripts, and gives their URLs. */
export function serveDocs(site: Site, pages: string[]): string[] {
  assert(existsSync(DOCS), "These pages come from Debian's python3.11-doc: install that package.");
  const serve = (path: string): string =>
    site.route(`/${path}`, (response) =>
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "" }).end(readDocsFile(path)),
    );
  for (const file of readdirSync(join(DOCS, "_static"))) serve(`_static/${file}`);
  return pages.map((page) => serve(`${page}.html`));
}
