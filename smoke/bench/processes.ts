// What Linux says of a process.
import { readdirSync, readFileSync } from "node:fs";

/** Empty for a process that has just ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function procNumber(pid: number, file: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(readProc(pid, file))?.[1] ?? 0);
}

/** Proportional set size: a page of memory that several processes share is counted once. */
export function megabytesOf(pid: number): number {
  return procNumber(pid, "smaps_rollup", "Pss") / 1_024;
}

export function descendantsOf(root: number): number[] {
  const pids = readdirSync("/proc").map(Number).filter(Boolean);
  const parents = new Map(pids.map((pid) => [pid, procNumber(pid, "status", "PPid")]));
  const below = (parent: number): number[] =>
    pids.flatMap((pid) => (parents.get(pid) === parent ? [pid, ...below(pid)] : []));
  return below(root);
}

export function residentMegabytesOf(pid: number): number {
  return procNumber(pid, "status", "VmRSS") / 1_024;
}

/** User and system time, which the kernel counts in hundredths of a second. */
export function cpuMsOf(pid: number): number {
  const [user, system] = readProc(pid, "stat").replace(/.*\) /, "").split(" ").slice(11, 13);
  return (Number(user ?? 0) + Number(system ?? 0)) * 10;
}
