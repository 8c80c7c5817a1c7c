// What `react` means inside the dashboard's bundle.
export const { createElement, useEffect, useRef, useState } = window.__HERMES_PLUGIN_SDK__.React;
