import { build } from "esbuild";

/**
 * Bundles a host's page script: an entry that calls `installPage`.
 * @param {string} entry
 * @param {string} outfile
 * @returns {Promise<void>}
 */
export async function bundlePage(entry, outfile) {
  // Minified, because every frame of the agent's tabs has to parse it.
  await build({ entryPoints: [entry], outfile, bundle: true, format: "iife", target: "chrome125", minify: true });
}
