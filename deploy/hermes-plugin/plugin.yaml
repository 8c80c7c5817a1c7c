name: hermes-tabs
version: 0.1.0
description: Applies the master switch and blocked sites of hermes-tabs to Hermes's own web tools, and adds a settings page.
requires_env:
  - name: HERMES_TABS_ADMIN_TOKEN
    description: The relay's admin token, printed by `hermes-tabs token admin`.
    password: true
provides_hooks:
  - pre_tool_call
