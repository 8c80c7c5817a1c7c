"""Passes the settings page's requests to the relay, so that the admin token never reaches a browser."""

import http.client
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException

# Hermes loads this file by path, outside the plugin's package.
plugin = runpy.run_path(str(Path(__file__).parent.parent / "__init__.py"))
router = APIRouter()

READ_TIMEOUT_SECONDS = 5
#: With `confirmLoosening`, a change waits for a click in the browser.
CHANGE_TIMEOUT_SECONDS = 58


#: The relay words these for an agent or a program.
FOR_A_PERSON = {
    403: "The change was not confirmed in your browser, so nothing changed. Try again, and confirm it there.",
    501: "The browser's extension is too old for this. Update it, and reload it.",
    503: "No browser is connected. Open the one that has the Hermes Tabs extension.",
}


def forward(ask: Callable[[], tuple[int, dict[str, Any]]]) -> dict[str, Any]:
    try:
        status, body = ask()
    except (OSError, ValueError, KeyError, http.client.HTTPException) as error:
        address = plugin["relay_address"]()
        raise HTTPException(502, f"No relay answers at {address}. Start it with “hermes-tabs start”.") from error
    if status == 401:
        # Passed on as 401, this would read as the end of the dashboard's own login.
        raise HTTPException(
            502, "The relay refuses this plugin. Set HERMES_TABS_ADMIN_TOKEN to what “hermes-tabs token admin” prints."
        )
    if status != 200:
        raise HTTPException(status, FOR_A_PERSON.get(status) or body.get("error"))
    return body


@router.get("/status")
def read_status() -> dict[str, Any]:
    browsers = forward(lambda: plugin["ask_relay"]("status", None, READ_TIMEOUT_SECONDS))["browsers"]
    # The rest, such as a cloud browser's live view, is nothing for a page.
    return {"browsers": [browser["name"] for browser in browsers if browser["connected"]]}


@router.get("/settings")
def read_settings() -> dict[str, Any]:
    return forward(lambda: plugin["request_settings"](None, READ_TIMEOUT_SECONDS))


@router.post("/settings")
def change_settings(change: dict[str, Any]) -> dict[str, Any]:
    return forward(lambda: plugin["request_settings"](change, CHANGE_TIMEOUT_SECONDS))
