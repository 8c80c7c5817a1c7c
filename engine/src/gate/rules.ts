import type { Host } from "../base/ports.ts";
import { AddressSecrets } from "../state/address-secrets.ts";
import { Grants } from "../state/grants.ts";
import { PrivateSites } from "../state/private-sites.ts";
import { Prompts } from "../state/prompts.ts";
import { SessionState } from "../state/session-state.ts";
import { SettingsKeeper } from "../state/settings-keeper.ts";
import { Questions } from "./questions.ts";

type RulesHost = Pick<
  Host,
  "clock" | "store" | "notify" | "person" | "ownOrigins" | "checkAddress" | "allowPasswords" | "privacy"
>;

/** All that verdicts are made from. */
export interface Rules {
  host: RulesHost;
  settings: SettingsKeeper;
  grants: Grants;
  questions: Questions;
  prompts: Prompts;
  addressSecrets: AddressSecrets;
  privateSites: PrivateSites;
}

/** Opens what verdicts are made from, as it was left in the host's stores. */
export async function loadRules(host: RulesHost): Promise<Rules & { state: SessionState }> {
  const state = await SessionState.load(host.store.session);
  const grants = new Grants(state);
  const prompts = new Prompts(host);
  const settings = await SettingsKeeper.load(host, grants, prompts);
  const privateSites = await PrivateSites.load(host, state, grants);
  const addressSecrets = new AddressSecrets(state);
  return {
    host,
    state,
    privateSites,
    settings,
    grants,
    addressSecrets,
    prompts,
    questions: new Questions(host, settings, grants, prompts),
  };
}
