import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Site } from "../harness/site.ts";

const bundles = new Map<string, Promise<Map<string, Uint8Array>>>();

async function bundle(name: string): Promise<Map<string, Uint8Array>> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`apps/${name}`, import.meta.url))],
    bundle: true,
    write: false,
    outfile: "/app.js",
    jsx: "automatic",
    loader: { ".ttf": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"', global: "globalThis" },
    logLevel: "error",
  });
  return new Map(outputFiles.map(({ path, contents }) => [path, contents]));
}

/** Serves a file of `apps/`, which draws into `#app` and sets `state()`. The button "Save" reports that state. */
export async function serveApp(site: Site, name: string): Promise<string> {
  const files = bundles.get(name) ?? bundle(name);
  bundles.set(name, files);
  for (const [path, contents] of await files) {
    const type = path.endsWith(".css") ? "text/css" : "text/javascript";
    site.route(path, (response) => response.writeHead(200, { "content-type": type }).end(contents));
  }
  const styles = (await files).has("/app.css") ? `<link rel="stylesheet" href="/app.css">` : "";
  return site.page(`${styles}<button onclick="fetch('/state', { method: 'POST', body: JSON.stringify(state()) })">Save</button>
    <div id="app"></div><script src="/app.js"></script>`);
}
