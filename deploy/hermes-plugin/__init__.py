"""Hermes plugin for hermes-tabs. Run this file for its self-test.

The hook stands in this one file because it is loaded three ways: as a package by Hermes, by path from the
dashboard's process, and as a script.
"""

from __future__ import annotations

import contextlib
import http.client
import ipaddress
import json
import logging
import os
import re
import socket
import threading
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

TABS_PREFIX = "mcp__tabs__"
#: Hermes's own tools that reach the web without passing the relay.
WEB_TOOLS = {"browser_exec", "browser_cdp", "browser_navigate", "browser_console", "web_extract"}
ADDRESS_KEYS = {"url", "urls"}
CODE_KEYS = {"code", "expression", "script", "params"}
SETTINGS_WAIT_SECONDS = 1.5
MAX_TASK_CHARS = 100

AUTHORITY_IN_CODE = re.compile(r"(?:https?|wss?):[/\\]*([^/\\?#\s'\"`<>(),;]+)", re.IGNORECASE)
NAME_IN_CODE = re.compile(r"[\w.-]+(?::\d+)?")

log = logging.getLogger("hermes-tabs")


class Site(NamedTuple):
    host: str
    port: int | None

    def is_within(self, other: Site) -> bool:
        return f".{self.host}".endswith(f".{other.host}") and other.port in (None, self.port)


class Rules(NamedTuple):
    enabled: bool
    blocked_sites: list[str]


def relay_address() -> str:
    address = os.environ.get("HERMES_TABS_RELAY", "").strip() or "http://127.0.0.1:8766"
    return re.sub(r"(/mcp)?/*$", "", address if "://" in address else f"http://{address}")


def ask_relay(route: str, change: dict[str, Any] | None, timeout_seconds: float) -> tuple[int, dict[str, Any]]:
    """Unlike urllib, http.client takes the token to no proxy and no redirect."""
    url = urlsplit(relay_address())
    connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
    token = os.environ.get("HERMES_TABS_ADMIN_TOKEN", "").strip()
    with contextlib.closing(connect(url.netloc, timeout=timeout_seconds)) as connection:
        connection.request(
            "GET" if change is None else "POST",
            f"{url.path}/admin/{route}",
            None if change is None else json.dumps(change),
            {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
        )
        response = connection.getresponse()
        return response.status, json.load(response)


def request_settings(change: dict[str, Any] | None, timeout_seconds: float) -> tuple[int, dict[str, Any]]:
    """Reads or changes the settings."""
    status, body = ask_relay("settings", change, timeout_seconds)
    if status == 200:
        remember(Rules(body["enabled"], body["blockedSites"]))
    return status, body


last_seen: dict[str, Rules] = {}


def rules_file() -> Path:
    return Path(os.environ.get("HERMES_HOME") or Path.home() / ".hermes") / "hermes-tabs-rules.json"


def remember(rules: Rules) -> None:
    if last_seen.get(relay_address()) == rules:
        return
    last_seen[relay_address()] = rules
    with contextlib.suppress(OSError):
        draft = rules_file().with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps({"version": 1, "relay": relay_address(), **rules._asdict()}))
        draft.replace(rules_file())


def stored_rules() -> Rules | None:
    try:
        stored = json.loads(rules_file().read_bytes())
        return Rules(stored["enabled"], stored["blocked_sites"]) if stored["relay"] == relay_address() else None
    except OSError:
        return None
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{rules_file()} is damaged; ask the user to start the relay, or to delete it") from error


def refresh_rules() -> None:
    with contextlib.suppress(Exception):
        if request_settings(None, SETTINGS_WAIT_SECONDS)[0] == 401:
            log.warning("The relay refuses HERMES_TABS_ADMIN_TOKEN. Set it to what `hermes-tabs token admin` prints.")


def current_rules() -> Rules:
    # A socket's timeout bounds neither a name lookup nor a reply that trickles in.
    refresh = threading.Thread(target=refresh_rules, daemon=True)
    refresh.start()
    refresh.join(SETTINGS_WAIT_SECONDS)
    return last_seen.get(relay_address()) or stored_rules() or Rules(True, [])


def canonical_host(spelled: str) -> str:
    """One spelling for each host, as a browser would read it. All names of this machine give `localhost`."""
    host = unicodedata.normalize("NFKC", unquote(spelled)).lower().replace("。", ".").strip(".[]")
    with contextlib.suppress(UnicodeError):
        host = host if host.isascii() else host[-253:].encode("idna").decode()
    with contextlib.suppress(OSError, ValueError):
        address = ipaddress.ip_address(host if ":" in host else socket.inet_aton(host))
        address = getattr(address, "ipv4_mapped", None) or address
        return "localhost" if address.is_loopback or address.is_unspecified else str(address)
    return host


def site_of(address: str) -> Site:
    """Reads an address as a browser does, which forgives more than `urlsplit`."""
    text = re.sub(r"[\t\r\n]", "", address).strip().replace("\\", "/")
    scheme = re.match(r"(?:view-source:)?(?:(https?|wss?):)?/*", text, re.IGNORECASE)
    authority = re.split(r"[/?#]", text[scheme.end() :], maxsplit=1)[0].rpartition("@")[2]
    host, port = re.fullmatch(r"(.*?)(?::0*(\d{0,5}))?", authority).groups()
    default_port = {"http": 80, "ws": 80}.get((scheme[1] or "").lower(), 443)
    return Site(canonical_host(host), int(port) if port else default_port)


def own_sites() -> list[Site]:
    entries = [entry.strip().lstrip("*.") for entry in os.environ.get("HERMES_TABS_OWN_HOSTS", "").split(",")]
    names_port = re.compile(r":\d+(/|$)").search
    return [site_of(entry) if names_port(entry) else Site(site_of(entry).host, None) for entry in entries if entry]


def sites_in_code(code: str) -> Iterator[Site]:
    text = unquote(code)
    yield from (site_of(match[0]) for match in AUTHORITY_IN_CODE.finditer(text))
    names = set(NAME_IN_CODE.findall(text))
    yield from (site_of(name) for name in names if "localhost" in name or re.search(r"\.[^\d.]|\.\d+\.\d", name))


def sites_named(value: object, key: str, tool: str, in_code: bool) -> Iterator[Site]:
    """The sites in a call's addresses and scripts, also in the steps of a batch. Text to be typed names none."""
    in_code = in_code or key in CODE_KEYS or (key == "text" and tool == "javascript")
    if isinstance(value, dict):
        for name, entry in value.items():
            yield from sites_named(entry, name, value.get("name", tool), in_code)
    elif isinstance(value, (list, tuple)):
        for entry in value:
            yield from sites_named(entry, key, tool, in_code)
    elif isinstance(value, str):
        if key in ADDRESS_KEYS:
            yield site_of(value)
        # Models also send a list or an object as JSON text.
        is_nested = key in ADDRESS_KEYS | {"actions", "input"} and value.lstrip().startswith(("[", "{", "data:"))
        if in_code or is_nested:
            yield from sites_in_code(value)


def refusal(tool_name: str, args: object) -> str | None:
    rules = current_rules()
    if tool_name.startswith(TABS_PREFIX) and not rules.enabled:
        return "The user has switched hermes-tabs off. Ask them to switch it on; do not try another way in."
    own = own_sites()
    blocked = [Site(canonical_host(domain), None) for domain in rules.blocked_sites]
    for site in set(sites_named(args, "", tool_name.removeprefix(TABS_PREFIX), tool_name == "browser_exec")):
        if any(site.is_within(other) for other in own):
            return f"{site.host} is your own interface, which you may not open. Ask the user for changes there."
        if any(site.is_within(other) for other in blocked):
            return f"The user has blocked {site.host} in hermes-tabs. Do not reach it by any tool."
    return None


def pre_tool_call(
    tool_name: str = "", args: object = None, task_id: object = None, session_id: object = None, **_: object
) -> dict[str, Any] | None:
    if not isinstance(tool_name, str) or not (tool_name.startswith(TABS_PREFIX) or tool_name in WEB_TOOLS):
        return None
    try:
        message = refusal(tool_name, args)
    except Exception as error:
        message = f"hermes-tabs could not check this call: {error}"
    if message:
        return {"action": "block", "message": message}
    task = task_id or session_id
    if not (task and tool_name.startswith(TABS_PREFIX) and isinstance(args, dict)):
        return None
    # All chats share one connection to the relay, and without this they would share one tab.
    return {"action": "modify", "args": {**args, "_task": str(task)[-MAX_TASK_CHARS:]}}


def register(ctx: Any) -> None:
    ctx.register_hook("pre_tool_call", pre_tool_call)


if __name__ == "__main__":
    import runpy

    runpy.run_path(str(Path(__file__).with_name("selftest.py")), run_name="__main__")
