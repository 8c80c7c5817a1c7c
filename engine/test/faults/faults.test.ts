import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FAULTS, type FaultName } from "./faults.ts";
import { brokenPromises, effectsOf } from "./promises.ts";
import { STEPS, type StepName } from "./steps.ts";
import { type Plan, runTrial } from "./trial.ts";

const STEP_NAMES = Object.keys(STEPS) as StepName[];
const FAULT_NAMES = Object.keys(FAULTS) as FaultName[];

async function expectPromisesKept(plan: Plan): Promise<void> {
  const trial = await runTrial(plan);
  const broken = brokenPromises(trial);
  if (broken.length === 0) return;
  const facts = { broken, plan, inputs: trial.inputs, reply: trial.reply.text };
  expect.fail(`The engine broke a promise: ${JSON.stringify(facts, undefined, 2)}`);
}

async function momentsOf(step: StepName, asks: boolean): Promise<number> {
  return (await runTrial({ step, asks, faults: [] })).moments;
}

describe.each(STEP_NAMES)("%s", (step) => {
  test.each([false, true])("arrives exactly once when nothing disturbs it (the person is asked: %s)", async (asks) => {
    const trial = await runTrial({ step, asks, faults: [] });

    expect(trial.reply.error, trial.reply.text).toBeUndefined();
    expect(effectsOf(trial)).toEqual(trial.step.gets.flat());
    expect(brokenPromises(trial)).toEqual([]);
  });

  test("keeps every promise, at whichever moment a fault strikes", async ({ task }) => {
    // Every fault at every moment takes too long for `npm test`, where the property below draws from the others.
    const faults: FaultName[] = task.file.projectName === "system" ? FAULT_NAMES : ["the link is lost"];
    const moments = await momentsOf(step, false);

    for (const fault of faults) {
      for (let moment = 0; moment < moments; moment++) {
        await expectPromisesKept({ step, asks: false, faults: [{ fault, moment }] });
      }
    }
  });
});

test("the person is asked only in the trials that are meant to ask", async () => {
  for (const asks of [false, true]) {
    expect((await runTrial({ step: "click", asks, faults: [] })).questionCount).toBe(Number(asks));
  }
});

test("every promise is kept whichever faults strike a call, also while the person is asked", async () => {
  const kinds = STEP_NAMES.flatMap((step) => [false, true].map((asks) => ({ step, asks })));
  const plans: fc.Arbitrary<Plan>[] = [];
  for (const { step, asks } of kinds) {
    const moment = fc.noBias(fc.nat((await momentsOf(step, asks)) - 1));
    const faults = fc.array(fc.record({ fault: fc.constantFrom(...FAULT_NAMES), moment }), {
      minLength: 1,
      maxLength: 3,
    });
    plans.push(faults.map((each) => ({ step, asks, faults: each })));
  }

  await fc.assert(fc.asyncProperty(fc.oneof(...plans), expectPromisesKept), { seed: 12, numRuns: 600 });
});
