// node smoke/bench/run.mjs NAME [ARGUMENT…] runs smoke/bench/NAME.ts, which Node 20 cannot load by itself.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [name] = process.argv.splice(2, 1);
// As deep as the harness's own folder, from which it finds the built relay.
const bundle = new URL(`../dist/${name}.mjs`, import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL(`${name}.ts`, import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
});
await import(bundle);
