import type { formInput } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { fillFields } from "../steps/fields/fill.ts";
import { Action } from "../steps/watching/action.ts";
import { afterLostLink } from "../steps/watching/arrival.ts";

export const fillForm: Handler<typeof formInput> = {
  afterLostLink,
  act(actor, input) {
    const fields = input.fields ?? [{ ...input, value: input.value ?? { old: input.old ?? "", new: input.new ?? "" } }];
    const entries = fields.map(({ ref, target, selector, value }) => ({ target: { ref, target, selector }, value }));
    return Action.run(actor, (action) => fillFields(action, entries));
  },
};
