import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "./command.ts";

/**
 * Without what no test looks at: the address bar's two preloaded pages, the window's own animations and WebGL in
 * software. They take a quarter of a browser's CPU time. Benchmarks run the browser as it ships.
 */
const LEAN_FLAGS = [
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "--animation-duration-scale=0",
  "--disable-gpu",
  "--disable-software-rasterizer",
];

/** Chromium refuses to run its sandbox as root. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** `*.test` is loopback, and nothing else resolves: no test reaches the network. */
export const OFFLINE_FLAGS = [
  "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--window-size=1280,860",
  ...(process.env.VITEST ? LEAN_FLAGS : []),
];

/** The same, as flags of `start`, for a browser that the relay launches. */
export const LAUNCH_FLAGS = ["--headless", ...OFFLINE_FLAGS.map((flag) => `--browser-arg=${flag}`)];

let path: string | undefined;

/** The browser that the product would launch. */
export function chromiumPath(): string {
  path ??= execFileSync(process.execPath, [CLI, "browser"], { encoding: "utf8" }).trim();
  return path;
}

/** A command that starts that browser offline, for programs that pass it no flags. */
export function writeBrowserWrapper(folder: string): string {
  const words = [chromiumPath(), ...OFFLINE_FLAGS, ...SANDBOX_FLAGS].map(
    (word) => `'${word.replaceAll("'", `'\\''`)}'`,
  );
  const wrapper = join(folder, "chromium");
  writeFileSync(wrapper, `#!/bin/sh\nexec ${words.join(" ")} "$@"\n`, { mode: 0o755 });
  return wrapper;
}
