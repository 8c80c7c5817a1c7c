import { setImmediate as promisesSettled } from "node:timers/promises";
import { CALL_DEADLINE_MS, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { Input } from "../model/inputs.ts";
import { Scene } from "../model/scene.ts";
import { FAULTS, type FaultName } from "./faults.ts";
import { STEPS, type Step, type StepName } from "./steps.ts";

export interface Plan {
  step: StepName;
  /** The site is not yet approved, so the call also waits for the person. */
  asks: boolean;
  /** Moments count from the start of the call: each command's arrival, each answer, event and end of a wait. */
  faults: { fault: FaultName; moment: number }[];
}

export interface Trial {
  step: Step;
  reply: ToolReply;
  tookMs: number;
  moments: number;
  questionCount: number;
  inputs: Input[];
}

/** Runs one step with its faults, and then waits for anything that the engine may still send. */
export async function runTrial(plan: Plan): Promise<Trial> {
  const step: Step = STEPS[plan.step];
  // `cdp` needs the highest tier.
  const tier = step.tool === "cdp" ? "full" : "standard";
  const scene = await Scene.start(plan.asks ? { tier, scripts: "ask" } : { tier, allowAll: "session" });
  const { clock, browser } = scene;
  // The share approved only the site that the tab showed then.
  if (plan.asks) {
    await clock.runUntil(scene.tab.load("https://unapproved.example/form"));
    // No step acts on a page that the agent has not seen.
    await clock.pass(100);
    await scene.call("read_page");
  }
  step.prepare?.(scene);
  await clock.pass(100);

  const client = new AbortController();
  const startMs = clock.now();
  let moments = 0;
  const strike = (): Promise<void> | undefined => {
    if (clock.now() - startMs > 2 * CALL_DEADLINE_MS) throw new Error("The call never ends.");
    const due = plan.faults.filter(({ moment }) => moment === moments);
    moments++;
    for (const { fault } of due) FAULTS[fault](scene, browser.newestTab() ?? scene.tab, client);
    return due.length > 0 ? promisesSettled() : undefined;
  };
  const reply = await clock.runUntil(scene.begin(step.tool, step.input, client.signal), strike);
  const tookMs = clock.now() - startMs;
  await clock.pass(CALL_DEADLINE_MS);
  return { step, reply, tookMs, moments, questionCount: scene.person.questionCount, inputs: browser.inputs.received };
}
