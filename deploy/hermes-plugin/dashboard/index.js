// The build bundles this with the desktop's page into dist/index.js, on the dashboard's own React.
import { SettingsPage } from "../desktop/plugin.js";

const { React, fetchJSON } = window.__HERMES_PLUGIN_SDK__;

/** @type {import("../desktop/plugin.js").Request} */
function request(route, change) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(change) };
  return fetchJSON(`/api/plugins/hermes-tabs/${route}`, change && post);
}

window.__HERMES_PLUGINS__.register("hermes-tabs", () => React.createElement(SettingsPage, { request }));
