import template from "../../../../deploy/hermes-tabs-relay.service";
import { Failure } from "../../failure.ts";
import type { Variables } from "../../home/config.ts";

export interface UnitPaths {
  command: string[];
  home: string;
  environmentFile: string;
  writable: string[];
}

/** systemd reads `%` as the start of a placeholder, and a line break as the start of a setting. */
function literal(text: string): string {
  if (/\p{Cc}/u.test(text))
    throw new Failure(`A unit cannot hold ${JSON.stringify(text)}. Use a path without control characters.`);
  return text.replaceAll("%", "%%");
}

function quoted(text: string): string {
  return `"${literal(text).replace(/["\\]/g, "\\$&")}"`;
}

export function unitFor({ command, home, environmentFile, writable }: UnitPaths): string {
  const values: Record<string, string> = {
    ExecStart: command.map((word) => quoted(word).replaceAll("$", () => "$$")).join(" "),
    Environment: quoted(`HERMES_TABS_HOME=${home}`),
    EnvironmentFile: `-${literal(environmentFile)}`,
    ReadWritePaths: writable.map((path) => quoted(`-${path}`)).join(" "),
  };
  return template.replace(/^(\w+)=.*$/gm, (line, key: string) => (values[key] ? `${key}=${values[key]}` : line));
}

export function environmentFileFor(variables: Variables): string {
  const lines = Object.entries(variables).map(([name, value = ""]) => `${name}="${value.replace(/["\\$`]/g, "\\$&")}"`);
  const header =
    "# What was exported when `hermes-tabs service install` ran. It beats .env, and is replaced by the next install.";
  return [header, ...lines, ""].join("\n");
}
