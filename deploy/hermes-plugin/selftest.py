"""Tests the hook against a small stand-in for the relay's /admin/settings, on a free loopback port."""

import json
import os
import runpy
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from unittest import mock


def load_hook():
    """Loads the plugin afresh, as a restart of Hermes does."""
    hooks = {}
    plugin = runpy.run_path(str(Path(__file__).with_name("__init__.py")))
    plugin["register"](SimpleNamespace(register_hook=hooks.__setitem__))
    return hooks["pre_tool_call"]


class Settings(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.settings).encode())

    def log_message(self, *_):
        pass


class HookTest(unittest.TestCase):
    def setUp(self):
        self.relay = ThreadingHTTPServer(("127.0.0.1", 0), Settings)
        self.relay.status = 200
        self.relay.settings = {"enabled": True, "blockedSites": ["bank.example", "xn--bcher-kva.example", "10.0.0.7"]}
        self.relay.may_answer = threading.Event()
        self.relay.may_answer.set()
        threading.Thread(target=self.relay.serve_forever, args=(0.01,), daemon=True).start()
        home = tempfile.TemporaryDirectory()
        variables = mock.patch.dict(
            os.environ,
            HERMES_HOME=home.name,
            HERMES_TABS_RELAY=f" 127.0.0.1:{self.relay.server_port}/ ",
            HERMES_TABS_OWN_HOSTS="https://Agent.example/, localhost:9119",
        )
        variables.start()
        for undo in (home.cleanup, variables.stop, self.relay.server_close, self.relay.shutdown):
            self.addCleanup(undo)
        self.hook = load_hook()

    def blocks(self, tool, args):
        verdict = self.hook(tool_name=tool, args=args, task_id="t", session_id="s", later_addition=1)
        return verdict is not None and verdict["action"] == "block" and bool(verdict["message"])

    def test_the_master_switch_stops_only_the_relays_tools(self):
        self.assertFalse(self.blocks("mcp__tabs__read_page", {}))
        self.relay.settings["enabled"] = False
        self.assertTrue(self.blocks("mcp__tabs__read_page", {}))
        self.assertFalse(self.blocks("mcp__other__read_page", {}))
        self.assertFalse(self.blocks("web_extract", {"urls": ["https://news.example"]}))

    def test_each_task_is_named_to_the_relay_alone(self):
        named = self.hook(tool_name="mcp__tabs__find", args={"query": "a", "_task": "another"}, task_id="t1")
        self.assertEqual(named, {"action": "modify", "args": {"query": "a", "_task": "t1"}})
        self.assertIsNone(self.hook(tool_name="web_extract", args={"urls": []}, task_id="t1"))

    def test_a_blocked_site_is_blocked_in_every_spelling(self):
        for url in (
            "bank.example",
            "HTTPS://WWW.Bank.Example.:8443/a",
            "https://user:pw@bank.example",
            "https:\\\\bank.example\\@news.example",
            "https://ba\tnk.example",
            "https://b%61nk.example",
            "https://ｂank。example",
            "https://bücher.example",
            "http://167772167",
            "http://[::ffff:a00:7]/",
        ):
            with self.subTest(url):
                self.assertTrue(self.blocks("web_extract", {"urls": ["https://news.example", url]}))
                self.assertTrue(self.blocks("browser_cdp", {"method": "Page.navigate", "params": {"url": url}}))

    def test_a_site_that_only_looks_alike_passes(self):
        for url in ("notbank.example", "bank.example.org", "https://news.example/?q=bank.example"):
            self.assertFalse(self.blocks("web_extract", {"urls": [url]}), url)

    def test_code_is_searched_for_sites(self):
        self.assertTrue(self.blocks("browser_exec", {"code": 'new_tab("https://www.bank.example/login")'}))
        self.assertTrue(self.blocks("browser_exec", {"code": "host = 'bank.example'"}))
        self.assertTrue(self.blocks("web_extract", {"urls": '["https://bank.example"]'}))
        self.assertFalse(self.blocks("browser_exec", {"code": "page.goto('https://news.example'); wait(0.5)"}))

    def test_the_agent_stays_off_its_own_interface(self):
        step = {"name": "javascript", "input": {"text": "location = 'http://127.1:9119'"}}
        self.assertTrue(self.blocks("mcp__tabs__navigate", {"url": "agent.example/settings"}))
        self.assertTrue(self.blocks("mcp__tabs__browser_batch", {"actions": [step]}))
        self.assertFalse(self.blocks("mcp__tabs__navigate", {"url": "localhost:3000"}))
        self.assertFalse(self.blocks("mcp__tabs__computer", {"action": "type", "text": "see agent.example"}))

    def test_the_last_seen_settings_hold_without_a_browser_and_after_a_restart(self):
        self.blocks("web_extract", {})
        self.relay.status, self.relay.settings = 503, {"error": "no browser connected"}
        self.assertTrue(self.blocks("web_extract", {"urls": ["bank.example"]}))
        self.hook = load_hook()
        self.assertTrue(self.blocks("web_extract", {"urls": ["bank.example"]}))

    def test_damaged_last_settings_block_until_the_relay_answers(self):
        Path(os.environ["HERMES_HOME"], "hermes-tabs-rules.json").write_text("{")
        self.relay.status = 503
        self.assertTrue(self.blocks("web_extract", {"urls": ["news.example"]}))
        self.relay.status = 200
        self.assertFalse(self.blocks("web_extract", {"urls": ["news.example"]}))

    def test_a_relay_that_never_answers_does_not_hold_the_hook(self):
        self.blocks("web_extract", {})
        self.relay.may_answer.clear()
        self.assertTrue(self.blocks("web_extract", {"urls": ["bank.example"]}))

    def test_odd_input_raises_nothing(self):
        self.relay.settings = ["not", "settings"]
        for args in (None, 7, "text", {"url": None}, {"url": "http://[bad:\0"}, {1: {"urls": [[], "\ud800.x"]}}):
            self.assertFalse(self.blocks("web_extract", args), args)
        self.assertIsNone(self.hook(tool_name=None))


if __name__ == "__main__":
    unittest.main()
