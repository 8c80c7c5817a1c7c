import type { Json, Site } from "../harness/index.ts";

export const post = (path: string): string =>
  `fetch(${path}, { method: "POST", mode: "no-cors", body: "x" }).catch(() => {})`;

export function writesTo(site: Site): string[] {
  return site.requests.filter(({ method }) => method !== "GET" && method !== "HEAD").map(({ path }) => path.slice(1));
}

/** `localhost` is private, so only with these settings can it be read and still be unapproved. */
export function allButAsking(...origins: string[]): Json {
  return { allowAll: "session", sites: Object.fromEntries(origins.map((origin) => [origin, "ask"])) };
}

/** On localhost, since a service worker needs a secure context. */
export function serveApp(site: Site): { url: string; origin: string } {
  const origin = `http://localhost:${site.port}`;
  const worker = `onmessage = ({ data }) => ${post("data")};
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => { if (event.request.url.includes("through-worker")) event.respondWith(fetch(event.request)) };`;
  site.route("/worker.js", (response) => response.writeHead(200, { "content-type": "text/javascript" }).end(worker));
  const other = site.page(`<script>onmessage = ({ data }) => ${post("data")}</script>`, { host: "b" });
  site.page(
    `<iframe name="sink"></iframe><iframe name="other" src="${other}"></iframe>
     <script>navigator.serviceWorker.register("/worker.js")</script>`,
    { path: "/app" },
  );
  return { url: `${origin}/app`, origin };
}
