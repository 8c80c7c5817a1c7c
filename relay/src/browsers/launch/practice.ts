import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { PairingFile } from "@hermes-tabs/shared-protocol";
import { commandLine } from "../../installation.ts";

const WORDS = {
  en: {
    title: "Practice page",
    about: "Nothing here is saved or sent. Press Stop in the bar below to end the call.",
    name: "Name",
    hello: "Hello",
  },
  de: {
    title: "Übungsseite",
    about: "Hier wird nichts gespeichert oder gesendet. Mit Stopp in der Leiste unten beenden Sie den Aufruf.",
    name: "Name",
    hello: "Hallo",
  },
};

function pageIn(language: keyof typeof WORDS): string {
  const { title, about, name, hello } = WORDS[language];
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>${title}</title>
<style>body { max-width: 30em; margin: 15vh auto; padding: 0 20px; font: 17px/1.5 system-ui, sans-serif } input, button { padding: 6px 12px; font: inherit }</style>
<h1>${title}</h1><p>${about}</p>
<form onsubmit="greeting.value = '${hello}, ' + who.value + '!'; return false"><label>${name} <input id="who"></label> <button>OK</button><p><output id="greeting"></output></p></form>`;
}

/** Serves the page of the first run, on a port of its own, since no tab may go to the relay's. */
export async function servePracticePage(
  clients: string[],
  flags: string[],
): Promise<NonNullable<PairingFile["welcome"]>> {
  const server = createServer(({ headers }, response) => {
    const language = headers["accept-language"]?.startsWith("de") ? "de" : "en";
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(pageIn(language));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const actions = [
    { name: "tabs_create", input: { url, active: true } },
    { name: "form_input", input: { target: "Name", value: "Ada" } },
    { name: "computer", input: { action: "left_click", target: "OK" } },
    { name: "computer", input: { action: "wait", duration: 10 } },
  ];
  return {
    setUps: Object.fromEntries(clients.map((client) => [client, commandLine("config", client, "--write", ...flags)])),
    practice: commandLine("call", "browser_batch", JSON.stringify({ actions }), ...flags),
  };
}
