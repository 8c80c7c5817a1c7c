import { fileURLToPath } from "node:url";
import { bundlePage } from "@hermes-tabs/engine/bundle-page";
import { build } from "esbuild";

const folder = fileURLToPath(new URL(".", import.meta.url));

await Promise.all([
  build({
    absWorkingDir: folder,
    entryPoints: [
      { in: "src/worker/index.ts", out: "worker" },
      { in: "src/content/index.ts", out: "content" },
      { in: "src/content/cut-off-bar.ts", out: "cut-off-bar" },
      { in: "src/pages/options/index.tsx", out: "options" },
      { in: "src/pages/options/index.html", out: "options" },
      { in: "src/pages/options/options.css", out: "options" },
      { in: "src/pages/panel/index.tsx", out: "panel" },
      { in: "src/pages/panel/index.html", out: "panel" },
      { in: "src/pages/panel/panel.css", out: "panel" },
      { in: "src/pages/welcome/index.tsx", out: "welcome" },
      { in: "src/pages/welcome/index.html", out: "welcome" },
      { in: "src/pages/welcome/welcome.css", out: "welcome" },
      { in: "src/pages/question/index.tsx", out: "question" },
      { in: "src/pages/question/index.html", out: "question" },
      { in: "src/pages/question/question.css", out: "question" },
    ],
    outdir: "dist",
    bundle: true,
    format: "iife",
    target: "chrome140",
    // The relay reads these, to put source lines into a bug report.
    sourcemap: "external",
    sourcesContent: false,
    loader: { ".html": "copy" },
  }),
  bundlePage(`${folder}src/overlay/index.ts`, `${folder}dist/page.js`),
]);
