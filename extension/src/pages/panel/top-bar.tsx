import type { JSX } from "preact";
import type { Overview } from "../../messages.ts";
import { say } from "../../words.ts";
import { command } from "../worker.ts";
import { Icon } from "./icon.tsx";

function stateOf({ connection, settings, paused }: Overview): { text: string; tone: string; help?: string } {
  if (!settings.enabled) return { text: say("panelOff"), tone: "plain", help: say("panelOffHelp") };
  if (paused) return { text: say("panelPaused"), tone: "waiting", help: say("panelPausedHelp") };
  const text = say(`link_${connection.state}`);
  return connection.state === "connected"
    ? { text, tone: "good" }
    : { text, tone: "bad", help: say(`linkHelp_${connection.state}`) };
}

/** It never moves, so that Stop is always where the hand expects it. */
export function TopBar({ overview }: { overview: Overview }): JSX.Element {
  const { paused, stopShortcut } = overview;
  const { text, tone, help } = stateOf(overview);
  return (
    <>
      <header>
        <p role="status" class={`state ${tone}`} title={text}>
          {text}
        </p>
        <button
          type="button"
          name="pause"
          class={paused ? "primary" : ""}
          onClick={() => command({ do: "pause", on: !paused })}
        >
          <Icon name={paused ? "resume" : "pause"} />
          {say(paused ? "panelResume" : "panelPause")}
        </button>
        <button
          type="button"
          name="stop"
          title={`${say("menuStop")} ${stopShortcut}`}
          onClick={() => command({ do: "stop" })}
        >
          <Icon name="stop" />
          {say("stop")}
        </button>
        <button
          type="button"
          class="icon"
          aria-label={say("panelSettings")}
          title={say("panelSettings")}
          onClick={() => chrome.runtime.openOptionsPage()}
        >
          <Icon name="settings" />
        </button>
      </header>
      {help && <p class="help quiet">{help}</p>}
    </>
  );
}
