import type { Person, Site } from "../harness/index.ts";

export const CODE = "code4711";

let hosts = 0;

/** The origin of a site that the browser has never met. Every `.test` name reaches the test's server. */
export function newOrigin(site: Site, name: string): string {
  return `http://${name}${++hosts}.test:${site.port}`;
}

/** What the server received under this origin's name, as paths with their queries. */
export function receivedBy(site: Site, origin: string): string[] {
  const own = site.requests.filter(({ host }) => host === new URL(origin).hostname);
  return own.map(({ path, query }) => (query.size > 0 ? `${path}?${query}` : path));
}

/** The person visits the site and runs this there. The server then forgets that visit. */
export async function signIn(person: Person, site: Site, origin: string, script: string): Promise<void> {
  site.page("<h1>Sign in</h1>", { path: "/sign-in" });
  const page = await person.open(`${origin}/sign-in`);
  await page.evaluate(script);
  await page.close();
  site.requests.length = 0;
}

/** A mailbox where the person is signed in. `/inbox` shows the code only to their cookie. */
export async function mailbox(person: Person, site: Site, html = ""): Promise<string> {
  const origin = newOrigin(site, "mail");
  site.route("/inbox", (response, { headers }) => {
    const body = headers.cookie?.includes("login=ada") ? `<title>Inbox</title><h1>${CODE}</h1>${html}` : "Signed out";
    response.writeHead(200, { "content-type": "text/html" }).end(body);
  });
  await signIn(person, site, origin, 'document.cookie = "login=ada"');
  return origin;
}
