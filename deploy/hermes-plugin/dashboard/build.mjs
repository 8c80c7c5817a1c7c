import { build } from "esbuild";

await build({
  entryPoints: ["index.js"],
  outfile: "dist/index.js",
  bundle: true,
  format: "iife",
  alias: { react: "./react.js" },
  logLevel: "warning",
});
