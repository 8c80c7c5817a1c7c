import type { Host } from "../base/ports.ts";
import { AddressSecrets } from "../state/address-secrets.ts";
import { Grants } from "../state/grants.ts";
import { Prompts } from "../state/prompts.ts";
import { SessionState } from "../state/session-state.ts";
import { SettingsKeeper } from "../state/settings-keeper.ts";
import { Questions } from "./questions.ts";

type RulesHost = Pick<Host, "clock" | "store" | "notify" | "person" | "ownOrigins" | "checkAddress" | "allowPasswords">;

/** All that verdicts are made from. */
export interface Rules {
  host: RulesHost;
  settings: SettingsKeeper;
  grants: Grants;
  questions: Questions;
  addressSecrets: AddressSecrets;
}

/** Opens what verdicts are made from, as it was left in the host's stores. */
export async function loadRules(host: RulesHost): Promise<Rules & { state: SessionState }> {
  const state = await SessionState.load(host.store.session);
  const grants = new Grants(state);
  const prompts = new Prompts(host);
  const settings = await SettingsKeeper.load(host, grants, prompts);
  const addressSecrets = new AddressSecrets(state);
  return { host, state, settings, grants, addressSecrets, questions: new Questions(host, settings, grants, prompts) };
}
