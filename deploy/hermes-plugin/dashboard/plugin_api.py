"""Passes the settings page's requests to the relay, so that the admin token never reaches a browser."""

import http.client
import runpy
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException

# Hermes loads this file by path, outside the plugin's package.
plugin = runpy.run_path(str(Path(__file__).parent.parent / "__init__.py"))
router = APIRouter()

READ_TIMEOUT_SECONDS = 5
#: With `confirmLoosening`, a change waits for a click in the browser.
CHANGE_TIMEOUT_SECONDS = 58


def forward(change: dict[str, Any] | None, timeout_seconds: float) -> dict[str, Any]:
    try:
        status, body = plugin["request_settings"](change, timeout_seconds)
    except (OSError, ValueError, KeyError, http.client.HTTPException) as error:
        address = plugin["relay_address"]()
        raise HTTPException(502, f"No relay answers at {address}. Run `hermes-tabs start`.") from error
    if status == 401:
        # Passed on as 401, this would read as the end of the dashboard's own login.
        raise HTTPException(502, "Set HERMES_TABS_ADMIN_TOKEN to what `hermes-tabs token admin` prints.")
    if status != 200:
        raise HTTPException(status, body.get("error"))
    return body


@router.get("/settings")
def read_settings() -> dict[str, Any]:
    return forward(None, READ_TIMEOUT_SECONDS)


@router.post("/settings")
def change_settings(change: dict[str, Any]) -> dict[str, Any]:
    return forward(change, CHANGE_TIMEOUT_SECONDS)
