import { release, tmpdir } from "node:os";
import { join } from "node:path";
import { noteFault, recentFaults } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import { saveFile } from "../../files/saved-files.ts";
import { loadConfig } from "../../home/config.ts";
import { readSavedFaults, withSourceLines } from "../../home/fault-log.ts";
import { knownVariablesIn } from "../../home/variable-names.ts";
import { VERSION } from "../../version.ts";
import { type ClientFlags, RelayClient } from "../relay-client.ts";

/** How each link of the chain fared, by name. What was printed about it names paths and browsers, and stays out. */
export type Checks = Record<string, "ok" | "failed">;

/** A report is wanted most when something is broken, so no part of it may keep the rest from being written. */
async function part(read: () => unknown): Promise<unknown> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Failure)) noteFault(error);
    return `unavailable (${Object(error).constructor.name})`;
  }
}

/** Gives the file's path. */
export async function writeReport(flags: ClientFlags, checks: Checks): Promise<string> {
  const time = new Date().toISOString();
  const report = {
    version: 1,
    time,
    release: VERSION,
    node: process.version,
    system: `${process.platform} ${release()} ${process.arch}`,
    checks,
    variablesSet: await part(() => knownVariablesIn(loadConfig(flags).env)),
    relay: await part(() => new RelayClient(flags).admin("/admin/report")),
    earlierRelay: await part(() => readSavedFaults(loadConfig(flags).home)),
    doctorFaults: withSourceLines(recentFaults(), "relay"),
  };
  const folder = checks["home folder"] === "ok" ? join(loadConfig(flags).home, "reports") : tmpdir();
  const name = `hermes-tabs-report-${time.slice(0, 19).replaceAll(":", "-")}.json`;
  return saveFile(folder, name, `${JSON.stringify(report, null, 2)}\n`);
}
