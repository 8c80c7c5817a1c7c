// The settings page. Hermes Desktop loads this one file as it is, so it has no JSX and imports only React.
import { createElement as h, useEffect, useRef, useState } from "react";

/** @typedef {(route: "status" | "settings", change?: object) => Promise<Record<string, unknown>>} Request */

/** How often the page looks for changes that were made elsewhere. */
const FOLLOW_MS = 2_000;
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
  return detail
    ? JSON.parse(detail)
    : "Hermes did not answer. Check that it is running, and that the plugin is enabled.";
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

/** The relay's state, kept current. An answer that set out before a change of ours is dropped. */
function useRelay(request) {
  const [state, setState] = useState({});
  const turn = useRef(0);

  async function refresh() {
    const mine = ++turn.current;
    const found = await Promise.all([request("status"), request("settings")]).then(
      ([{ browsers }, settings]) => ({ browsers, settings }),
      (failure) => ({ outage: reasonOf(failure) }),
    );
    if (mine === turn.current) setState(found);
  }

  useEffect(() => {
    let timer;
    let isShown = true;
    const follow = async () => {
      if (!document.hidden || !turn.current) await refresh();
      if (isShown) timer = setTimeout(follow, FOLLOW_MS);
    };
    void follow();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
  return { ...state, refresh };
}

function Connection({ browsers, outage }) {
  const [first, ...others] = browsers ?? [];
  const more = others.length > 0 ? ` Also connected: ${others.join(", ")}.` : "";
  const words = outage
    ? `Not connected. ${outage}`
    : browsers
      ? `Connected to the browser “${first}”.${more}`
      : "Connecting…";
  return h(
    "p",
    { role: "status", style: { margin: 0, overflowWrap: "anywhere" } },
    h("span", { "aria-hidden": true, style: { color: outage ? "#d9534f" : "#2e9e5b" } }, "● "),
    words,
  );
}

/** @param {{ request: Request }} props */
export function SettingsPage({ request }) {
  const { settings, browsers, outage, refresh } = useRelay(request);
  const [{ error, busy }, setChange] = useState({});

  async function change(changeOf) {
    setChange({ busy: true });
    const failure = await request("settings")
      .then((newest) => request("settings", changeOf(newest)))
      .then(() => undefined, reasonOf);
    await refresh();
    setChange({ error: failure });
    return !failure;
  }

  const waiting = settings?.confirmLoosening ? "Saving. Your browser may ask you to confirm." : "One moment…";
  return h(
    "div",
    { style: styles.page },
    h("h2", { style: { ...styles.heading, fontSize: "1.3em" } }, "Browser tabs"),
    h(Connection, { browsers, outage }),
    error && !outage && h("p", { role: "alert", style: styles.alert }, error),
    settings &&
      h(
        "fieldset",
        { disabled: busy, style: { ...styles.page, padding: 0, margin: 0, border: 0 } },
        h(Controls, { settings, change }),
      ),
    h("p", { role: "status", style: styles.hint }, busy && waiting),
  );
}

export default {
  id: "hermes-tabs",
  name: "Browser tabs",
  register(ctx) {
    /** @type {Request} */
    const request = (route, change) =>
      ctx.rest(`/${route}`, change && { method: "POST", body: change, timeoutMs: 60_000 });
    ctx.registerSettingsPage?.({
      id: "hermes-tabs",
      title: "Browser tabs",
      icon: "globe",
      render: () => h(SettingsPage, { request }),
    });
  },
};
