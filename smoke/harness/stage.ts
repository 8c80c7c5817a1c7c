import { rmSync } from "node:fs";
import { join } from "node:path";
import { LAUNCH_FLAGS } from "./chromium.ts";
import { Person, type PersonOptions } from "./person.ts";
import { fixedPort, portsAreFixed } from "./ports.ts";
import { type Json, Relay, type RelayOptions } from "./relay.ts";

export interface StageOptions {
  backend?: "extension" | "local";
  /**
   * For a file that leaves lasting marks, such as workflows or another pairing: it gets a relay and a browser that no
   * other file uses. So does one with options for either.
   */
  alone?: boolean;
  relay?: RelayOptions;
  person?: PersonOptions;
}

/** A relay and the browser that is connected to it. */
export interface Stage {
  relay: Relay;
  person: Person | undefined;
  defaults: Json;
}

/** Lets a page on a secure origin offer tools. */
const WEB_MCP = "--enable-features=WebMCP";

/** A start costs as much as five tests, so the files that one worker runs take turns on one stage for each backend. */
const shared = new Map<string, Stage>();

async function closeStage({ relay, person }: Omit<Stage, "defaults">): Promise<void> {
  await Promise.all([person?.close(), relay.close()]);
}

async function startStage({ backend = "extension", ...options }: StageOptions): Promise<Stage> {
  const hosted = backend === "extension" ? [] : ["--backend", backend, ...LAUNCH_FLAGS, `--browser-arg=${WEB_MCP}`];
  const args = [...hosted, ...(options.relay?.args ?? [])];
  const relay = await Relay.start({ port: fixedPort("SMOKE_RELAY_PORT"), ...options.relay, args });
  let person: Person | undefined;
  try {
    if (backend === "extension") {
      const args = [WEB_MCP, ...(options.person?.args ?? [])];
      person = await Person.start(relay.extensionDir, {
        cdpPort: fixedPort("SMOKE_CDP_PORT"),
        ...options.person,
        args,
      });
    }
    await relay.waitForBrowsers(1);
    return { relay, person, defaults: await relay.settings() };
  } catch (error) {
    await closeStage({ relay, person });
    throw error;
  }
}

/** Clears away what a file's tests may leave behind. */
async function tidy({ relay, person }: Stage): Promise<void> {
  await person?.startAfresh();
  await relay.waitForBrowsers(1);
  relay.process.forgetOutput();
  rmSync(join(relay.home, "uploads"), { recursive: true, force: true });
}

/** Lends a stage to one file. */
export async function withStage(options: StageOptions, use: (stage: Stage) => Promise<void>): Promise<void> {
  const { backend = "extension", alone, relay, person } = options;
  if (alone || relay || (person && backend === "extension") || portsAreFixed()) {
    const stage = await startStage(options);
    return use(stage).finally(() => closeStage(stage));
  }
  const stage = shared.get(backend) ?? (await startStage(options));
  shared.set(backend, stage);
  await use(stage);
  await tidy(stage).catch(async (error: unknown) => {
    // The next file starts a sound one.
    shared.delete(backend);
    await closeStage(stage);
    throw error;
  });
}

export async function closeSharedStages(): Promise<void> {
  const stages = [...shared.values()];
  shared.clear();
  await Promise.all(stages.map(closeStage));
}
