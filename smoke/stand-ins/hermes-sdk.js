// The parts of Hermes's two plugin SDKs that a settings page uses, on real React.
import React from "react";
import { createRoot } from "react-dom/client";
import desktopPlugin from "../../deploy/hermes-plugin/desktop/plugin.js";

const show = (element) => createRoot(document.querySelector("main")).render(element);

async function fetchJSON(url, init) {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return response.json();
}

window.__HERMES_PLUGIN_SDK__ = { React, fetchJSON };
window.__HERMES_PLUGINS__ = { register: (_id, Page) => show(React.createElement(Page)) };

if (location.pathname.includes("desktop")) {
  desktopPlugin.register({
    rest: (path, { method, body } = {}) =>
      fetchJSON(`/api/plugins/${desktopPlugin.id}${path}`, {
        method,
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    registerSettingsPage: ({ render }) => show(render()),
  });
}
