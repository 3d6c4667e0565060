"""Where to come back to: after a reload of this tab, and on the next visit."""

from __future__ import annotations

from collections.abc import Mapping

from app.ui.browser.storage import Storage

_TAB, _ALL_TABS = Storage("sessionStorage"), Storage("localStorage")
# boot.js reads the first of them too.
_DRAFT, _VIEW = "vgd-maze:tab", "vgd-maze:view"


def marked() -> tuple[str, str]:
    """The keys of this tab's draft, and of the one that any tab last worked on."""
    return _TAB.get(_DRAFT, ""), _ALL_TABS.get(_DRAFT, "")


def marked_view() -> dict[str, str] | None:
    """This tab's own view, which may differ from another's of the same draft."""
    if _VIEW not in _TAB:
        return None
    from urllib.parse import parse_qsl

    return dict(parse_qsl(_TAB[_VIEW]))


def mark_this_tab(key: str) -> None:
    _mark(_TAB, _DRAFT, key)


def mark_view(view: Mapping[str, str]) -> None:
    from urllib.parse import urlencode

    _mark(_TAB, _VIEW, urlencode(view))


def mark_next_visit(key: str) -> None:
    _mark(_ALL_TABS, _DRAFT, key)


def move_next_visit(old_key: str, key: str) -> None:
    if _ALL_TABS.get(_DRAFT) == old_key:
        mark_next_visit(key)


def _mark(store: Storage, name: str, value: str) -> None:
    try:
        store[name] = value
    except OSError:
        # A stale mark would mislead. Without one, a visit finds the newest draft.
        del store[name]
