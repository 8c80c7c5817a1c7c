import { parseTypedDomain, parseTypedOrigin, SETTING_CHOICES, type SettingsView } from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CommandResult, Overview } from "../../messages.ts";
import { say } from "../../words.ts";
import { change, command } from "../worker.ts";
import { Card, Form, List, Select } from "./controls.tsx";

const RULES = SETTING_CHOICES.sites.map((value) => ({ value, label: say(`sites_${value}`) }));

export function SiteRules({
  sites,
  rulesAfterRestart,
}: Pick<SettingsView, "sites"> & Pick<Overview, "rulesAfterRestart">): JSX.Element {
  const [newRule, setNewRule] = useState("always");
  const setRule = (origin: string, rule: string | null): Promise<CommandResult> =>
    change({ sites: { [origin]: rule } });
  async function editRule(origin: string, rule: string): Promise<void> {
    // Whoever turns "always" into "until restart" here wants it to end then.
    if (sites[origin] === "always" && rule === "session") await setRule(origin, null);
    await setRule(origin, rule);
  }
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
              <div class="grow">
                <p>{origin}</p>
                {rule === "session" && rulesAfterRestart[origin] && (
                  <p class="quiet">{say("afterRestart", say(`sites_${rulesAfterRestart[origin]}`))}</p>
                )}
              </div>
              <Select
                name="rule"
                label={say("ruleFor", origin)}
                options={RULES}
                value={rule}
                set={(next) => editRule(origin, next)}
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
    return domain ? command({ do: "block", host: domain }) : { problem: say("badSite") };
  }
  return (
    <Card title={say("setting_blockedSites")}>
      <List empty={say("blockedEmpty")}>
        {blockedSites.map((domain) => (
          <li key={domain} class="row">
            <p class="grow">
              {domain} <span class="quiet">{say("withSubdomains")}</span>
            </p>
            <button
              type="button"
              class="plain"
              aria-label={say("unblockNamed", domain)}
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
