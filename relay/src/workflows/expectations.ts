import {
  type Expectation,
  isStatistics,
  patternOfAddress,
  type RecordedStep,
  type Write,
} from "@hermes-tabs/shared-protocol";
import type { Inputs } from "./inputs.ts";

type Followed = NonNullable<RecordedStep["followed"]>;

/** A write that leaves this soon is the step's own. A later one may be that of a timer. */
const PROMPT_SECONDS = 0.4;
const LATEST_SECONDS = 3;

function kindOf({ method, url }: Write): string {
  return `${method} ${patternOfAddress(url)}`;
}

/** What has to follow each step of one recording. */
export class Expectations {
  /** The writes that the page also sends by itself. */
  readonly #background: Set<string>;
  readonly #last: RecordedStep | undefined;

  constructor(steps: RecordedStep[]) {
    const unasked = steps.flatMap(({ type, followed }) =>
      (followed?.writes ?? []).filter(({ after, late }) => type === "navigate" || late || after > LATEST_SECONDS),
    );
    this.#background = new Set(unasked.map(kindOf));
    this.#last = steps.at(-1);
  }

  /** Undefined where the recording does not know. */
  of(step: RecordedStep, inputs: Inputs): Expectation | undefined {
    const { type, landed, followed } = step;
    const patternOf = (address: string): string => patternOfAddress(address, (part) => inputs.shapes(part));
    const url = landed && /^https?:/.test(landed) ? patternOf(landed) : undefined;
    if (!followed) return url ? { url } : undefined;
    if (type === "navigate") return { url };
    const writes = this.#writesOf(step, followed)?.map(({ method, url, status }) => ({
      method,
      url: patternOf(url),
      status,
    }));
    if (type === "input") return url || writes?.length ? { url, writes } : undefined;
    const hasSaved = writes?.some(({ status = 400 }) => status < 400) || step === this.#last;
    const message = hasSaved && followed.message ? inputs.generalise(followed.message) : undefined;
    return { url, writes, message: message === "*" ? undefined : message, download: followed.download };
  }

  /** Undefined where it cannot be told which of them were the step's. */
  #writesOf(step: RecordedStep, followed: Followed): Write[] | undefined {
    const hasResult = step === this.#last || step.landed !== undefined || followed.message !== undefined;
    const near = followed.writes.filter(
      ({ after, late, url }) => !late && after <= LATEST_SECONDS && !isStatistics(url),
    );
    const own = near.filter(
      (write) =>
        write.status !== undefined &&
        (write.status >= 400 || (!this.#background.has(kindOf(write)) && (hasResult || write.after <= PROMPT_SECONDS))),
    );
    if (own.length === 0 && near.length > 0) return undefined;
    return [...new Map(own.map((write) => [kindOf(write), write])).values()];
  }
}
