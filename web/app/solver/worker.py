"""The worker's entry point, called by scripts/worker.js."""

from __future__ import annotations

import json
from collections.abc import Callable
from types import SimpleNamespace

import js
from pyodide.ffi import to_js

import app.solver.solving  # noqa: F401 (the first task, loaded while the page is still starting)
from app.solver.host import Host
from app.solver.workspace import Workspace


def start(yaml_to_json: Callable[[str], str]) -> SimpleNamespace:
    def parse_yaml(text: str) -> object:
        return json.loads(yaml_to_json(text))

    def send(message: bytes) -> None:
        array = to_js(message)
        js.postMessage(array, js.Array.of(array.buffer))

    host = Host(Workspace(parse_yaml), send)
    return SimpleNamespace(receive=lambda array: host.receive(array.to_bytes()), work=host.work)
