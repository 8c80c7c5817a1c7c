import { type JournalEntry, parseUrl, tellEntry } from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { raiseTab } from "../../host/tabs.ts";
import type { Overview } from "../../messages.ts";
import { say } from "../../words.ts";
import { command } from "../worker.ts";
import { Icon } from "./icon.tsx";
import { LANGUAGE, MINUTES } from "./language.ts";

type Tabs = Overview["tabs"];

/** An agent without a tab of its own is listed for this long after its last step. */
const LISTED_MS = 5 * 60_000;
/** A model thinks between its steps, and is at work meanwhile. */
const AT_WORK_MS = 20_000;
const TICK_MS = 5_000;
const MAX_OPEN_TABS = 3;

function TabList({ tabs }: { tabs: Tabs }): JSX.Element {
  const items = tabs.map(({ tabId, title, url }) => (
    <li key={tabId} class="row">
      <button type="button" class="tab grow" title={`${say("showTab")}: ${title}`} onClick={() => raiseTab(tabId)}>
        <bdi class="line">{title}</bdi> <span class="quiet line">{parseUrl(url)?.host}</span>
      </button>
      <button
        type="button"
        class="icon"
        aria-label={`${say("withdraw")} ${title}`}
        title={say("withdraw")}
        onClick={() => command({ do: "withdraw", tabId })}
      >
        <Icon name="close" />
      </button>
    </li>
  ));
  return (
    <>
      <ul>{items.slice(0, MAX_OPEN_TABS)}</ul>
      {items.length > MAX_OPEN_TABS && (
        <details>
          <summary>{say("panelMoreTabs", String(items.length - MAX_OPEN_TABS))}</summary>
          <ul>{items.slice(MAX_OPEN_TABS)}</ul>
        </details>
      )}
    </>
  );
}

/** By agent: a question that waits, else the step under way, else its last. */
function latestOf(entries: JournalEntry[], sessions: Set<string>, nowMs: number): Map<string, JournalEntry> {
  const rankOf = ({ answer, outcome }: JournalEntry): number =>
    answer === "waiting" ? 2 : outcome === "running" ? 1 : 0;
  const latest = new Map<string, JournalEntry>();
  for (const entry of entries) {
    const { session, atMs, kind, answer } = entry;
    const isListed =
      sessions.has(session) || (nowMs - atMs < LISTED_MS && session !== "" && !answer && kind !== "stop");
    const known = latest.get(session);
    if (known ? rankOf(entry) >= rankOf(known) && (!answer || answer === "waiting") : isListed)
      latest.set(session, entry);
  }
  return latest;
}

function doingOf(entry: JournalEntry | undefined, paused: boolean, nowMs: number): { text: string; tone: string } {
  if (entry?.answer === "waiting") return { text: say("panelWaitsForYou"), tone: "waiting" };
  if (paused) return { text: say("panelPaused"), tone: "waiting" };
  if (!entry) return { text: say("panelIdle"), tone: "plain" };
  const isAtWork = entry.outcome === "running" || (nowMs - entry.atMs < AT_WORK_MS && entry.kind !== "stop");
  if (isAtWork) return { text: tellEntry(entry, LANGUAGE).headline, tone: "working" };
  return { text: say("panelIdleSince", MINUTES.format(entry.atMs)), tone: "plain" };
}

export function Agents({
  overview: { tabs, paused },
  entries,
}: {
  overview: Overview;
  entries: JournalEntry[];
}): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const nowMs = Date.now();
  const owners = new Set(tabs.flatMap(({ session }) => session ?? []));
  const latest = latestOf(entries, owners, nowMs);
  const sessions = [...new Set([...owners, ...latest.keys()])].sort();
  const shared = tabs.filter(({ owner }) => owner === "user");
  return (
    <section class="card agents" aria-label={say("panelAgents")}>
      {sessions.map((session) => {
        const { text, tone } = doingOf(latest.get(session), paused, nowMs);
        return (
          <div key={session} class="agent">
            <h2 class={`state line ${tone}`} title={session}>
              <bdi>{session}</bdi>
            </h2>
            <p class="doing line small quiet" title={text}>
              {text}
            </p>
            <TabList tabs={tabs.filter((tab) => tab.session === session)} />
          </div>
        );
      })}
      {shared.length > 0 && (
        <div class="agent">
          <h2 class="state shared line">{say("panelShared")}</h2>
          <TabList tabs={shared} />
        </div>
      )}
      {sessions.length + shared.length === 0 && <p class="quiet">{say("panelNoAgents")}</p>}
    </section>
  );
}
