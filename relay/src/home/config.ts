import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { DEFAULT_PORT, parseUrl, quote } from "@hermes-tabs/shared-protocol";
import dotenv from "dotenv";
import envPaths from "env-paths";
import { Failure } from "../failure.ts";
import { readTextFile } from "./stored.ts";

export interface Flags {
  host?: string;
  port?: string;
  backend?: string;
  cdpUrl?: string;
  headless?: boolean;
  browserPath?: string;
  browserArg?: string[];
}

export type Variables = Readonly<Record<string, string | undefined>>;

export interface Config {
  home: string;
  host: string;
  port: number;
  backend: string;
  cdpUrl: string | undefined;
  browser: { path: string | undefined; headless: boolean; args: string[] };
  uploadRoots: string[];
  mediaDir: string;
  gifDir: string;
  outputDir: string;
  /** The environment over `<home>/.env`. Values are trimmed, and empty ones count as not set. */
  env: Variables;
}

function setIn(variables: Variables): Variables {
  const trimmed = Object.entries(variables).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

function readEnvFile(path: string): Variables {
  const text = readTextFile(path) ?? "";
  // dotenv would take the rest for a comment, and a token would be cut short unnoticed.
  const [, name] = /^[ \t]*(?:export )?(\w+)[ \t]*=[ \t]*[^\s"'`#]+#/m.exec(text) ?? [];
  if (name)
    throw new Failure(
      `In ${path}, the value of ${name} has a #. Put the value in quotes, or a space before a comment.`,
    );
  return setIn(dotenv.parse(text));
}

/** No shell expands the `~` or `$HOME` in a `.env` file or a client's settings. */
export function expandHome(path: string): string {
  return path.replace(/^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/, () => homedir());
}

export function parsePath(typed: string): string {
  return resolve(expandHome(typed.trim()));
}

function parsePort(typed: string): number {
  if (/^\d+$/.test(typed.trim()) && Number(typed) <= 65_535) return Number(typed);
  throw new Failure(`${quote(typed, 40)} is not a port. Give --port or HERMES_TABS_PORT a number up to 65535.`);
}

function parseHost(typed: string): string {
  const host = typed
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, "$1");
  if (/^[\w.:-]+$/.test(host) && parseUrl(originOf(host, DEFAULT_PORT))) return host;
  throw new Failure(
    `${quote(typed, 80)} is not a host. Give --host or HERMES_TABS_HOST a bare name or address, such as 127.0.0.1.`,
  );
}

/** Where a client on this machine reaches a relay that listens on `host`. */
export function originOf(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/** A flag beats a variable, which beats `<home>/.env`. */
export function loadConfig(flags: Flags = {}): Config {
  const exported = setIn(process.env);
  const home = parsePath(exported.HERMES_TABS_HOME ?? envPaths("hermes-tabs", { suffix: "" }).data);
  const env = { ...readEnvFile(join(home, ".env")), ...exported };
  const mediaDir = join(home, "media");
  const browserPath = flags.browserPath ?? env.HERMES_TABS_BROWSER_PATH;
  const hasDisplay = process.platform !== "linux" || Boolean(env.DISPLAY ?? env.WAYLAND_DISPLAY);
  const uploadRoots = env.HERMES_TABS_UPLOAD_ROOTS?.split(delimiter).filter((root) => root.trim());
  return {
    home,
    host: parseHost(flags.host ?? env.HERMES_TABS_HOST ?? "127.0.0.1"),
    port: parsePort(flags.port ?? env.HERMES_TABS_PORT ?? String(DEFAULT_PORT)),
    backend: (flags.backend ?? env.HERMES_TABS_BACKEND ?? "extension").trim().toLowerCase(),
    cdpUrl: flags.cdpUrl,
    browser: {
      path: browserPath && expandHome(browserPath),
      headless: flags.headless || !hasDisplay,
      args: flags.browserArg ?? [],
    },
    uploadRoots: uploadRoots?.map(parsePath) ?? [join(home, "uploads"), mediaDir],
    mediaDir,
    gifDir: parsePath(env.HERMES_TABS_GIF_DIR ?? mediaDir),
    outputDir: parsePath(env.HERMES_TABS_OUTPUT_DIR ?? join(home, "output")),
    env,
  };
}
