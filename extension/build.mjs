import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { bundlePage } from "@hermes-tabs/engine/bundle-page";
import { build } from "esbuild";

const PAGES = ["options", "panel", "question", "welcome"];
const folder = fileURLToPath(new URL(".", import.meta.url));

await Promise.all([
  build({
    absWorkingDir: folder,
    entryPoints: [
      { in: "src/worker/index.ts", out: "worker" },
      { in: "src/content/index.ts", out: "content" },
      { in: "src/content/cut-off-bar.ts", out: "cut-off-bar" },
      ...PAGES.flatMap((page) => [
        { in: `src/pages/${page}/index.tsx`, out: page },
        { in: `src/pages/${page}/${page}.css`, out: page },
      ]),
    ],
    outdir: "dist",
    bundle: true,
    format: "iife",
    target: "chrome140",
    // The relay reads these, to put source lines into a bug report.
    sourcemap: "external",
    sourcesContent: false,
  }),
  bundlePage(`${folder}src/overlay/index.ts`, `${folder}dist/page.js`),
]);

const shell = await readFile(`${folder}src/pages/shell.html`, "utf8");
await Promise.all(PAGES.map((page) => writeFile(`${folder}dist/${page}.html`, shell.replaceAll("PAGE", page))));
