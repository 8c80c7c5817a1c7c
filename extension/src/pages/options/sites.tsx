import { parseTypedDomain, parseTypedOrigin, SETTING_CHOICES, type SettingsView } from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CommandResult } from "../../messages.ts";
import { say } from "../../words.ts";
import { Card, Form, List, Select } from "./controls.tsx";
import { change } from "./worker.ts";

const RULES = SETTING_CHOICES.sites.map((value) => ({ value, label: say(`sites_${value}`) }));

export function SiteRules({ sites }: Pick<SettingsView, "sites">): JSX.Element {
  const [newRule, setNewRule] = useState("always");
  const setRule = (origin: string, rule: string | null): Promise<CommandResult> =>
    change({ sites: { [origin]: rule } });
  async function add(typed: string): Promise<CommandResult> {
    const origin = parseTypedOrigin(typed);
    return origin ? setRule(origin, newRule) : { problem: say("badSite") };
  }
  return (
    <Card title={say("sitesTitle")}>
      <List empty={say("sitesEmpty")}>
        {Object.entries(sites)
          .sort()
          .map(([origin, rule]) => (
            <li key={origin} class="row">
              <span class="grow">{origin}</span>
              <Select
                name="rule"
                label={say("ruleFor", origin)}
                options={RULES}
                value={rule}
                set={(next) => setRule(origin, next)}
              />
              <button
                type="button"
                class="plain"
                aria-label={`${say("revoke")} ${origin}`}
                onClick={() => setRule(origin, null)}
              >
                {say("revoke")}
              </button>
            </li>
          ))}
      </List>
      <Form class="adder" submit={(field) => add(field("site"))}>
        <input name="site" type="text" aria-label={say("siteToAdd")} placeholder="example.com" spellcheck={false} />
        <Select name="newRule" label={say("ruleToAdd")} options={RULES} value={newRule} set={setNewRule} />
        <button type="submit">{say("add")}</button>
      </Form>
    </Card>
  );
}

export function BlockedSites({ blockedSites }: Pick<SettingsView, "blockedSites">): JSX.Element {
  const unblock = (domain: string): unknown =>
    change({ blockedSites: blockedSites.filter((other) => other !== domain) });
  async function block(typed: string): Promise<CommandResult> {
    const domain = parseTypedDomain(typed);
    return domain ? change({ blockedSites: [...blockedSites, domain] }) : { problem: say("badSite") };
  }
  return (
    <Card title={say("setting_blockedSites")}>
      <List empty={say("blockedEmpty")}>
        {blockedSites.map((domain) => (
          <li key={domain} class="row">
            <span class="grow">{domain}</span>
            <button
              type="button"
              class="plain"
              aria-label={`${say("unblock")} ${domain}`}
              onClick={() => unblock(domain)}
            >
              {say("unblock")}
            </button>
          </li>
        ))}
      </List>
      <Form class="adder" submit={(field) => block(field("blocked"))}>
        <input
          name="blocked"
          type="text"
          aria-label={say("siteToBlock")}
          placeholder="bank.example"
          spellcheck={false}
        />
        <button type="submit">{say("block")}</button>
      </Form>
    </Card>
  );
}
