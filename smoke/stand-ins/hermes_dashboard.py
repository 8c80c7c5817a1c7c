"""Serves a plugin as the Hermes dashboard does. Arguments: the plugin's folder, a folder of pages, a port."""

import runpy
import sys

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

plugin, pages, port = sys.argv[1:]
app = FastAPI()
app.include_router(runpy.run_path(f"{plugin}/dashboard/plugin_api.py")["router"], prefix="/api/plugins/hermes-tabs")
app.mount("/dashboard-plugins/hermes-tabs", StaticFiles(directory=f"{plugin}/dashboard"))
app.mount("/", StaticFiles(directory=pages))
uvicorn.run(app, host="127.0.0.1", port=int(port), access_log=False)
