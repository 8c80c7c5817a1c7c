import type { Host } from "../base/ports.ts";
import { AddressSecrets } from "../state/address-secrets.ts";
import { Grants } from "../state/grants.ts";
import { KeptState } from "../state/kept-state.ts";
import { PrivateSites } from "../state/private-sites.ts";
import { Prompts } from "../state/prompts.ts";
import { SettingsKeeper } from "../state/settings-keeper.ts";
import { Stops } from "../state/stops.ts";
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
export async function loadRules(host: RulesHost): Promise<Rules & { state: KeptState; lasting: KeptState }> {
  const state = await KeptState.load(host.store.session);
  // A restart must not lift the person's Stop. Without a person, nobody could lift it otherwise.
  const lasting = host.person ? await KeptState.load(host.store.lasting) : state;
  const grants = new Grants(state, new Stops(lasting));
  const prompts = new Prompts(host);
  const settings = await SettingsKeeper.load(host, grants, prompts);
  const privateSites = await PrivateSites.load(host, state, grants);
  const addressSecrets = new AddressSecrets(state);
  return {
    host,
    state,
    lasting,
    privateSites,
    settings,
    grants,
    addressSecrets,
    prompts,
    questions: new Questions(host, settings, grants, prompts),
  };
}
