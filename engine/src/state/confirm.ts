import type { Settings } from "@hermes-tabs/shared-protocol";
import type { Clock } from "../base/clock.ts";
import type { Confirmation, PersonPort } from "../base/ports.ts";
import { within } from "../base/waiting.ts";

/** False also where the person does not answer in time. The question is taken down however the wait ends. */
export async function confirmInTime(
  clock: Clock,
  person: PersonPort,
  confirmation: Confirmation,
  { askTimeoutSeconds }: Settings,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  const question = new AbortController();
  try {
    const answer = person.confirm(confirmation, question.signal);
    return (await within(clock, answer, { signal, timeoutMs: askTimeoutSeconds * 1000 })) === true;
  } finally {
    question.abort();
  }
}
