import { randomBytes } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { Failure } from "../failure.ts";
import type { Config } from "./config.ts";
import { readStored, writeStored } from "./stored.ts";

export interface Tokens {
  agent: string;
  admin: string;
  pairing: string;
  /** The person chose the agent's token and no pairing secret, so that token pairs a browser too. */
  agentMayPair: boolean;
}

const VARIABLES = {
  agent: "HERMES_TABS_TOKEN",
  admin: "HERMES_TABS_ADMIN_TOKEN",
  pairing: "HERMES_TABS_PAIRING_SECRET",
} as const;
type Role = keyof typeof VARIABLES;

const FIT_FOR_HEADER = /^[ -~]+$/;
const token = z.string().trim().regex(FIT_FOR_HEADER);
const storedSchema = z.object({ version: z.literal(1), agent: token, admin: token, pairing: token });

function newToken(): string {
  return randomBytes(24).toString("hex");
}

function storedTokens(path: string): Record<Role, string> {
  const stored = readStored(path, storedSchema);
  if (stored) return stored;
  // Several commands may run for the first time at once; all of them use the file that got there first.
  const made = { version: 1, agent: newToken(), admin: newToken(), pairing: newToken() };
  writeStored(path, made, { keepExisting: true });
  return readStored(path, storedSchema) ?? made;
}

export function loadTokens({ home, env }: Config): Tokens {
  const stored = storedTokens(join(home, "tokens.json"));
  const roles = new Map<string, Role>();
  const tokenFor = (role: Role): string => {
    const value = env[VARIABLES[role]] ?? stored[role];
    if (!FIT_FOR_HEADER.test(value)) {
      throw new Failure(`${VARIABLES[role]} holds a character that no HTTP header can carry. Use plain ASCII.`);
    }
    const twin = roles.get(value);
    if (twin) {
      throw new Failure(
        `${VARIABLES[role]} must differ from ${VARIABLES[twin]}. Change one, or unset it to have one made.`,
      );
    }
    roles.set(value, role);
    return value;
  };
  return {
    agent: tokenFor("agent"),
    admin: tokenFor("admin"),
    pairing: tokenFor("pairing"),
    agentMayPair: env[VARIABLES.agent] !== undefined && env[VARIABLES.pairing] === undefined,
  };
}
