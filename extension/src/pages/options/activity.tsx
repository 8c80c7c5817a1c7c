import type { Activity } from "@hermes-tabs/engine";
import type { JSX } from "preact";
import type { Overview } from "../../messages.ts";
import { say, type WordKey } from "../../words.ts";
import { Card, List } from "./controls.tsx";
import { command } from "./worker.ts";

const clock = new Intl.DateTimeFormat(chrome.i18n.getUILanguage(), { timeStyle: "medium" });

/** Any other outcome is a plain failure. */
const OUTCOMES: Partial<Record<Activity["outcome"], WordKey>> = {
  ok: "outcomeOk",
  stopped: "outcomeStopped",
  result_unknown: "outcomeUnknown",
  timeout: "outcomeLate",
  blocked_site: "outcomeRefused",
  denied: "outcomeRefused",
  disabled: "outcomeRefused",
  foreign_frame: "outcomeRefused",
  not_shared: "outcomeRefused",
  password_field: "outcomeRefused",
  private_address: "outcomeRefused",
  restricted_url: "outcomeRefused",
  script_blocked: "outcomeRefused",
};

export function OpenTabs({ tabs, stopShortcut }: Pick<Overview, "tabs" | "stopShortcut">): JSX.Element {
  const stop = (
    <button type="button" aria-label={say("menuStop")} onClick={() => command({ do: "stop" })}>
      {say("stop")} <kbd class="quiet">{stopShortcut}</kbd>
    </button>
  );
  return (
    <Card title={say("tabsTitle")} action={tabs.length > 0 && stop}>
      <List empty={say("tabsEmpty")}>
        {tabs.map(({ tabId, owner, title, url }) => (
          <li key={tabId} class="row">
            <div class="grow">
              <p class="line">{title}</p>
              <p class="line quiet">
                {say(`owner_${owner}`)} · {url}
              </p>
            </div>
            <button
              type="button"
              class="plain"
              aria-label={`${say("withdraw")} ${title}`}
              onClick={() => command({ do: "withdraw", tabId })}
            >
              {say("withdraw")}
            </button>
          </li>
        ))}
      </List>
    </Card>
  );
}

export function RecentActivity({ activity }: Pick<Overview, "activity">): JSX.Element {
  return (
    <Card title={say("activityTitle")}>
      <div class="scrolling">
        <List empty={say("activityEmpty")}>
          {activity.map(({ atMs, session, kind, summary, origin, outcome }, index) => (
            <li key={index} class="row">
              <div class="grow">
                <p class="line">{[say(`deed_${kind}`), summary].filter(Boolean).join(" · ")}</p>
                <p class="line quiet">{[clock.format(atMs), session, origin].filter(Boolean).join(" · ")}</p>
              </div>
              <span class={outcome === "ok" ? "good" : "bad"}>{say(OUTCOMES[outcome] ?? "outcomeFailed")}</span>
            </li>
          ))}
        </List>
      </div>
    </Card>
  );
}
