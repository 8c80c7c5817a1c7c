import type { SecretParameters } from "../messages.ts";
import { isSecretField, secretFieldOf } from "./password-memory.ts";

// A page may send a password in an address, under any name. The worker is told that name, and never the value.

/** The last value of each secret field that was filled in, as a page may empty it before it sends. */
const entered = new Map<HTMLInputElement, string>();
const requests = new PerformanceObserver((list) => {
  for (const { name } of list.getEntries()) examine(name);
});

function tell(address: string, names: string[]): void {
  // An update of the extension leaves this script behind, without a worker.
  if (names.length === 0 || !chrome.runtime?.id) return;
  const secretParameters: SecretParameters = { origin: new URL(address).origin, names };
  chrome.runtime.sendMessage({ secretParameters }).catch(() => {});
}

function examine(address: string): void {
  const { search, hash } = new URL(address);
  if (!search && !hash) return;
  const passwords = document.querySelectorAll<HTMLInputElement>("input[type=password]");
  const secrets = new Set([...entered.values(), ...Array.from(passwords, ({ value }) => value)]);
  const parameters = [search, hash.replace(/^#([^?=]*\?)?/, "")].flatMap((part) => [...new URLSearchParams(part)]);
  tell(
    address,
    parameters.flatMap(([name, value]) => (value && secrets.has(value) ? name : [])),
  );
}

function noteValue(event: Event): void {
  const field = secretFieldOf(event);
  if (!(field instanceof HTMLInputElement) || !field.value) return;
  if (entered.size === 0) requests.observe({ type: "resource" });
  entered.set(field, field.value);
}

/** A form that opens another tab starts no navigation in this one. */
function noteForm({ target: form }: Event): void {
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method")?.toLowerCase() === "post") return;
  const names = [...form.querySelectorAll("input[name]")]
    .filter(isSecretField)
    .map((field) => field.getAttribute("name") ?? "");
  if (names.length > 0) tell(new URL(form.getAttribute("action") ?? "", document.baseURI).href, names);
}

function noteNavigation({ destination }: NavigateEvent): void {
  examine(destination.url);
}

export function watchSecretParameters(): void {
  addEventListener("input", noteValue, true);
  addEventListener("formdata", noteForm, true);
  navigation.addEventListener("navigate", noteNavigation);
}
