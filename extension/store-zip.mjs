// Packs the built extension as a store takes it: without the `key`, which the store assigns, and with no pairing.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";

const folder = fileURLToPath(new URL(".", import.meta.url));
const { key: _, ...manifest } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
const files = ["dist", "_locales", "icons"]
  .flatMap((part) => readdirSync(join(folder, part), { recursive: true }).map((name) => `${part}/${name}`))
  .filter((path) => /\.(js|html|css|json|png)$/.test(path))
  .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]);

const zip = resolve(process.argv[2] ?? `hermes-tabs-${manifest.version}.zip`);
writeFileSync(
  zip,
  zipSync({ "manifest.json": strToU8(JSON.stringify(manifest, null, 2)), ...Object.fromEntries(files) }),
);
console.log(zip);
