// The settings page. Hermes Desktop loads this one file as it is, so it has no JSX and imports only React.
import { createElement as h, useEffect, useState } from "react";

/** @typedef {(change?: object) => Promise<Record<string, unknown>>} Request Reads the settings, or changes them. */

const WINDOWS = { off: "Off", "1h": "For 1 hour", "8h": "For 8 hours", session: "Until the browser restarts" };
const SITE_MODES = { ask: "Ask me first", all: "Allow without asking" };
const SITE_RULES = { always: "always", session: "until restart", ask: "always asks", read: "read only" };

// Colours come from the text around the page, so it fits every Hermes theme.
const line = "1px solid color-mix(in srgb, currentColor 30%, transparent)";
const styles = {
  page: { display: "grid", gap: 20, maxWidth: 620, padding: 20 },
  row: { display: "flex", gap: 10, alignItems: "center", justifyContent: "space-between", padding: "4px 0" },
  control: {
    font: "inherit",
    color: "inherit",
    background: "none",
    border: line,
    borderRadius: 6,
    padding: "4px 10px",
  },
  option: { color: "CanvasText", background: "Canvas" },
  heading: { fontSize: "1em", fontWeight: 600, margin: 0 },
  hint: { opacity: 0.75, margin: "2px 0" },
  alert: { border: "1px solid #d9534f", borderRadius: 6, padding: 10, margin: 0 },
};

/** Both SDKs put the response's body into the error's message. */
function reasonOf(error) {
  const detail = /"detail":\s*("(?:[^"\\]|\\.)*")/.exec(error.message)?.[1];
  return detail ? JSON.parse(detail) : error.message;
}

function Choice({ label, options, value, onChoose }) {
  const choices = Object.entries(options).map(([key, text]) =>
    h("option", { key, value: key, style: styles.option }, text),
  );
  return h(
    "label",
    { style: styles.row },
    label,
    h("select", { value, style: styles.control, onChange: (event) => onChoose(event.target.value) }, choices),
  );
}

function SiteList({ title, hint, verb, sites, onAdd, onRemove }) {
  const [draft, setDraft] = useState("");
  const submit = async (event) => {
    event.preventDefault();
    if (await onAdd(draft)) setDraft("");
  };
  const rows = sites.map(({ site, note }) =>
    h(
      "div",
      { key: site, style: styles.row },
      h("span", { style: { overflowWrap: "anywhere" } }, note ? `${site} (${note})` : site),
      h(
        "button",
        { type: "button", style: styles.control, "aria-label": `Remove ${site}`, onClick: () => onRemove(site) },
        "Remove",
      ),
    ),
  );
  return h(
    "section",
    null,
    h("h3", { style: styles.heading }, title),
    h("p", { style: styles.hint }, hint),
    rows,
    h(
      "form",
      { style: styles.row, onSubmit: submit },
      h("input", {
        "aria-label": `Site to ${verb.toLowerCase()}`,
        placeholder: "example.com",
        required: true,
        value: draft,
        style: { ...styles.control, flex: 1 },
        onChange: (event) => setDraft(event.target.value),
      }),
      h("button", { type: "submit", style: styles.control }, verb),
    ),
  );
}

function Controls({ settings, change }) {
  const { enabled, siteMode, allowAll, allowAllUntil, sites, blockedSites } = settings;
  const until = allowAllUntil && ` (until ${new Date(allowAllUntil).toLocaleTimeString([], { timeStyle: "short" })})`;
  // The list is replaced whole, so a change starts from the newest one, not from the one on show.
  const changeBlocked = (edit) => change((newest) => ({ blockedSites: edit(newest.blockedSites) }));
  return [
    h(
      "section",
      { key: "general" },
      h(
        "label",
        { style: styles.row },
        "Let the agent use my browser",
        h("input", { type: "checkbox", checked: enabled, onChange: () => change(() => ({ enabled: !enabled })) }),
      ),
      h(Choice, {
        label: "Before the agent acts on a site",
        options: SITE_MODES,
        value: siteMode,
        onChoose: (mode) => change(() => ({ siteMode: mode })),
      }),
      h(Choice, {
        label: `Allow all sites for a while${until || ""}`,
        options: WINDOWS,
        value: allowAll,
        onChoose: (span) => change(() => ({ allowAll: span })),
      }),
    ),
    h(SiteList, {
      key: "allowed",
      title: "Allowed sites",
      hint: "The agent acts here without asking, unless the rule says otherwise.",
      verb: "Allow",
      sites: Object.entries(sites).map(([site, rule]) => ({ site, note: SITE_RULES[rule] })),
      onAdd: (site) => change(() => ({ sites: { [site]: "always" } })),
      onRemove: (site) => change(() => ({ sites: { [site]: null } })),
    }),
    h(SiteList, {
      key: "blocked",
      title: "Blocked sites",
      hint: "The agent may not even read these or their subdomains.",
      verb: "Block",
      sites: blockedSites.map((site) => ({ site })),
      onAdd: (site) => changeBlocked((list) => [...list, site]),
      onRemove: (site) => changeBlocked((list) => list.filter((other) => other !== site)),
    }),
  ];
}

/** @param {{ request: Request }} props */
export function SettingsPage({ request }) {
  const [{ settings, error, busy }, setState] = useState({ busy: true });

  async function load(changeOf) {
    setState((state) => ({ ...state, busy: true }));
    try {
      const newest = await request();
      setState({ settings: changeOf ? await request(changeOf(newest)) : newest });
      return true;
    } catch (failure) {
      setState((state) => ({ settings: state.settings, error: reasonOf(failure) }));
      return false;
    }
  }
  useEffect(() => void load(), []);

  const waiting = settings?.confirmLoosening ? "Saving. Your browser may ask you to confirm." : "One moment…";
  return h(
    "div",
    { style: styles.page },
    h("h2", { style: { ...styles.heading, fontSize: "1.3em" } }, "Browser tabs"),
    error && h("p", { role: "alert", style: styles.alert }, error),
    error && !settings && h("button", { type: "button", style: styles.control, onClick: () => load() }, "Try again"),
    settings &&
      h(
        "fieldset",
        { disabled: busy, style: { ...styles.page, padding: 0, margin: 0, border: 0 } },
        h(Controls, { settings, change: load }),
      ),
    h("p", { role: "status", style: styles.hint }, busy && waiting),
  );
}

export default {
  id: "hermes-tabs",
  name: "Browser tabs",
  register(ctx) {
    /** @type {Request} */
    const request = (change) => ctx.rest("/settings", change && { method: "POST", body: change, timeoutMs: 60_000 });
    ctx.registerSettingsPage?.({
      id: "hermes-tabs",
      title: "Browser tabs",
      icon: "globe",
      render: () => h(SettingsPage, { request }),
    });
  },
};
