import { keepNewest } from "./bounded.ts";

const MAX_FAULTS = 100;
const faults: unknown[] = [];

/** Keeps a failure that no reply tells of, for a bug report. */
export function noteFault(error: unknown): void {
  faults.push(error);
  keepNewest(faults, MAX_FAULTS);
}

/** For work whose failure changes nothing, such as a command to a frame that has just gone. It leaves a trace. */
export function dropFailure<Value>(work: Promise<Value> | undefined): Promise<Value | undefined> {
  return Promise.resolve(work).catch((error: unknown) => void noteFault(error));
}
