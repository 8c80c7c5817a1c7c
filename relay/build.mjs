import { chmod, rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/cli.ts"],
  outdir: "dist",
  bundle: true,
  // What is imported with `import()` gets a file of its own, and costs nothing until it is used.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  lineLimit: 200,
  loader: { ".service": "text" },
  // CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as createNodeRequire } from "node:module"; const require = createNodeRequire(import.meta.url);',
  },
  logLevel: "warning",
});
await chmod("dist/cli.js", 0o755);
