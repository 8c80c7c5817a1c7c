import {
  MAX_SETTING_SECONDS,
  SETTING_CHOICES,
  type SettingsChange,
  type SettingsView,
  settingsAt,
} from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say, type WordKey } from "../../words.ts";
import { change, command } from "../worker.ts";
import { type Option, Segments, Select, Switch } from "./controls.tsx";

type Props = { settings: SettingsView };
type Bound<Value> = { name: string; label: string; set(value: Value): void };

function bind<Value>(key: keyof Omit<SettingsChange, "sites">): Bound<Value> {
  return { name: key, label: say(`setting_${key}`), set: (value) => change({ [key]: value }) };
}

function optionsOf(key: keyof typeof SETTING_CHOICES): Option[] {
  return SETTING_CHOICES[key].map((value) => ({ value, label: say(`${key}_${value}` as WordKey) }));
}

function useNowMs(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1_000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

function AllowAll({ settings }: Props): JSX.Element {
  const nowMs = useNowMs();
  const { allowAll, allowAllUntil } = settingsAt(settings, nowMs);
  const left = allowAllUntil && say("timeLeft", new Date(allowAllUntil - nowMs).toISOString().slice(12, 19));
  const help = left ? `${left}. ${say("allowAllHelp")}` : say("allowAllHelp");
  return <Segments {...bind("allowAll")} options={optionsOf("allowAll")} value={allowAll} help={help} />;
}

function Careful({ settings }: Props): JSX.Element {
  const { confirmLoosening, askToRead, scripts } = settings;
  const set = (on: boolean): unknown => command({ do: "careful", on });
  const on = confirmLoosening && askToRead && scripts !== "guarded";
  return <Switch name="careful" label={say("careful")} help={say("carefulHelp")} on={on} set={set} />;
}

export function MainSettings({ settings }: Props): JSX.Element {
  return (
    <div class="card divided">
      <Switch {...bind("enabled")} help={say("enabledHelp")} on={settings.enabled} />
      <Careful settings={settings} />
      <Segments
        {...bind("tier")}
        options={optionsOf("tier")}
        value={settings.tier}
        help={say(`tierHelp_${settings.tier}`)}
      />
      <AllowAll settings={settings} />
    </div>
  );
}

export function MoreSettings({ settings }: Props): JSX.Element {
  return (
    // Allowing every site for good must not hide behind a fold.
    <details class="card" open={settings.siteMode === "all" || undefined}>
      <summary>{say("moreTitle")}</summary>
      <div class="divided">
        {(["siteMode", "scripts", "dialogPolicy"] as const).map((key) => (
          <div key={key} class="row">
            <span aria-hidden="true">{say(`setting_${key}`)}</span>
            <Select {...bind(key)} options={optionsOf(key)} value={settings[key]} />
          </div>
        ))}
        {(["askToRead", "confirmLoosening", "restrictEvaluate"] as const).map((key) => (
          <Switch key={key} {...bind(key)} on={settings[key]} />
        ))}
        {(["askTimeoutSeconds", "dialogTimeoutSeconds"] as const).map((key) => (
          <label key={key} class="row">
            {say(`setting_${key}`)}
            <input
              name={key}
              type="number"
              required
              min={1}
              max={MAX_SETTING_SECONDS[key]}
              defaultValue={settings[key]}
              onChange={({ currentTarget: field }) => field.reportValidity() && change({ [key]: field.valueAsNumber })}
            />
          </label>
        ))}
      </div>
    </details>
  );
}
