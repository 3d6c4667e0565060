"""The browser's IndexedDB, as the vault's database. If it is blocked or full, calls only fail."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from app.signal import Signal
from app.storage.vault import Row
from app.ui.browser import dom

_NAME, _VERSION = "vgd-maze", 1
_RECORDS, _FILES = "records", "files"


class IndexedDatabase:
    """`changed_elsewhere` tells that another tab has changed the records."""

    def __init__(self) -> None:
        self.changed_elsewhere = Signal()
        self._connection: Any = None
        self._waiting: list[Callable[[], None]] = []
        self._other_tabs = js.BroadcastChannel.new(_NAME)
        dom.on(self._other_tabs, "message", lambda _: self.changed_elsewhere.emit())

    def rows(self, done: Callable[[list[Row] | None], object]) -> None:
        self._keys(_RECORDS, lambda keys: done(keys and [(key, int(at)) for key, at in keys]))

    def read(self, rows: Sequence[Row], done: Callable[[list[Any] | None], object]) -> None:
        self._transact(_RECORDS, lambda store: [store.get(_key(*row)) for row in rows], done)

    def write(self, row: Row, text: str, done: Callable[[bool], object]) -> None:
        key, revision = row
        self._change(
            lambda store: [store.delete(_up_to(key, revision)), store.put(text, _key(*row))], done
        )

    def remove(self, row: Row) -> None:
        self._change(lambda store: [store.delete(_up_to(*row))])

    def digests(self, done: Callable[[list[str] | None], object]) -> None:
        self._keys(_FILES, done)

    def read_files(
        self, digests: Sequence[str], done: Callable[[list[bytes] | None], object]
    ) -> None:
        def read(found: list[Any] | None) -> None:
            done(None if found is None or None in found else [each.to_bytes() for each in found])

        self._transact(_FILES, lambda store: [store.get(digest) for digest in digests], read)

    def write_files(self, contents: Mapping[str, bytes]) -> None:
        def put(store: Any) -> list[Any]:
            return [store.put(to_js(data), digest) for digest, data in contents.items()]

        self._transact(_FILES, put, mode="readwrite")

    def remove_files(self, digests: Collection[str]) -> None:
        self._transact(_FILES, lambda store: list(map(store.delete, digests)), mode="readwrite")

    def _keys(self, name: str, done: Callable[[Any], object]) -> None:
        self._transact(
            name, lambda store: [store.getAllKeys()], lambda found: done(found and found[0].to_py())
        )

    def _change(
        self, ask: Callable[[Any], list[Any]], done: Callable[[bool], object] = bool
    ) -> None:
        def ended(results: list[Any] | None) -> None:
            done(results is not None)
            if results is not None:
                self._other_tabs.postMessage(0)

        self._transact(_RECORDS, ask, ended, "readwrite")

    def _transact(
        self,
        name: str,
        ask: Callable[[Any], list[Any]],
        done: Callable[[list[Any] | None], object] = bool,
        mode: str = "readonly",
    ) -> None:
        """Call back with the results of the requests that `ask` makes of a store, or with None."""

        def begin() -> None:
            transaction = None
            try:
                # Strictly, as the journal lets go of an entry once it is here.
                transaction = self._connection.transaction(name, mode, _STRICT)
                requests = ask(transaction.objectStore(name))
                # At once, or a tab that closes now would take the changes with it. Not so for a
                # reading, which Chromium would then end before a large value has come.
                if mode == "readwrite":
                    transaction.commit()
            except (JsException, AttributeError):
                with suppress(JsException, AttributeError):
                    transaction.abort()  # type: ignore[union-attr]
                done(None)
                return

            def ended(event: dom.Event) -> None:
                done([each.result for each in requests] if event.type == "complete" else None)

            transaction.oncomplete = transaction.onabort = create_once_callable(ended)

        if self._connection:
            begin()
        else:
            self._waiting.append(begin)
            if len(self._waiting) == 1:
                self._connect()

    def _connect(self) -> None:
        try:
            # Until the page has started, boot.js hides `indexedDB.open` from PyScript.
            request = js.IDBFactory.prototype.open.call(js.indexedDB, _NAME, _VERSION)
        except (JsException, AttributeError):
            self._connected(None)
            return
        dom.on(request, "upgradeneeded", lambda _: _make_stores(request.result))
        dom.on(request, "success error", lambda _: self._connected(request.result))

    def _connected(self, connection: Any) -> None:
        self._connection = connection
        if connection:
            dom.on(connection, "versionchange close", lambda _: self._disconnect(connection))
        waiting, self._waiting = self._waiting, []
        for begin in waiting:
            begin()

    def _disconnect(self, connection: Any) -> None:
        """Stand aside for a later release, or for the user who clears the site's data."""
        connection.close()
        self._connection = None


_STRICT = dom.options(durability="strict")


def _make_stores(connection: Any) -> None:
    for name in (_RECORDS, _FILES):
        connection.createObjectStore(name)


def _key(key: str, revision: int) -> Any:
    return to_js([key, float(revision)])


def _up_to(key: str, revision: int) -> Any:
    return js.IDBKeyRange.bound(to_js([key]), _key(key, revision))
