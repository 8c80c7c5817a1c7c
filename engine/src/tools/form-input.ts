import type { formInput } from "@hermes-tabs/shared-protocol";
import type { TabHandler } from "../gate/handler.ts";
import { Action } from "../input/action.ts";
import { fillFields } from "../input/fields/fill.ts";
import { locate } from "../tab/locate.ts";

export const fillForm: TabHandler<typeof formInput> = {
  async onTab(visit, input) {
    const fields = input.fields ?? [{ ...input, value: input.value ?? { old: input.old ?? "", new: input.new ?? "" } }];
    const entries = await Promise.all(
      fields.map(async (field) => ({ target: await locate(visit, field), value: field.value })),
    );
    return Action.run(visit, (action) => fillFields(action, entries));
  },
};
