import { execFileSync } from "node:child_process";

/** The ids of the processes whose command line holds this text, such as a test's own folder. */
export function processesNaming(text: string): number[] {
  const lines = execFileSync("ps", ["axww", "-o", "pid=,command="], { encoding: "utf8", maxBuffer: 2 ** 26 }).split(
    "\n",
  );
  return lines.filter((line) => line.includes(text)).map((line) => Number.parseInt(line, 10));
}
