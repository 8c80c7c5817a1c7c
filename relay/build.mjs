import { chmod, copyFile, rm } from "node:fs/promises";
import { bundlePage } from "@hermes-tabs/engine/bundle-page";
import { build } from "esbuild";

/** The SDKs import zod whole, with its messages in every language, which are half of it. */
const englishZod = {
  name: "english-zod",
  setup(bundler) {
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: [
    "src/cli.ts",
    { in: "src/pdf/thread.ts", out: "pdf-thread" },
    { in: "src/programs/thread.ts", out: "program-thread" },
  ],
  outdir: "dist",
  bundle: true,
  // What is imported with `import()` gets a file of its own, and costs nothing until it is used.
  splitting: true,
  format: "esm",
  platform: "node",
  // Its main file loads its parts in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  target: "node20",
  // Parsing is the largest part of starting. Names stay, for stack traces; `--enable-source-maps` adds files and lines.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  sourcemap: true,
  sourcesContent: false,
  plugins: [englishZod],
  // Browser Use's SDK loads these only for paying by wallet, and does not install them.
  // The key store's library is native code, which is installed beside the bundle.
  external: ["viem/*", "@x402/*", "@napi-rs/keyring"],
  loader: { ".service": "text" },
  // CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as createNodeRequire } from "node:module"; const require = createNodeRequire(import.meta.url);',
  },
  logLevel: "warning",
});
await bundlePage("src/browsers/engine-host/page-entry.ts", "dist/page.js");
const pdfium = new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"));
await copyFile(pdfium, "dist/pdfium.wasm");
await copyFile(new URL("../LICENSE.pdfium", pdfium), "dist/pdfium.LICENSE");
await copyFile(new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")), "dist/quickjs.wasm");
await chmod("dist/cli.js", 0o755);
