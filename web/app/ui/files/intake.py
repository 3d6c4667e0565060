"""Files and text arriving from outside: the picker, a drop or a paste."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

import js
from pyodide.ffi import JsException

import vgdcore as vgd
from app.opening.uploads import MAX_FILE_BYTES, PASTED_TEXT, Content, is_code_file
from app.ui.browser import dom
from app.ui.browser.decoded_picture import decoded
from vgdcore.formats.codecs.own_pictures import is_only_a_picture
from vgdcore.formats.load import is_a_folder

_TYPED_IN = "input:not([type=checkbox], [type=radio], [type=range]), textarea, [data-typing]"
# What every browser calls a picture that was copied as pixels and not as a file.
_CLIPBOARD_PICTURE = "image.png"


class Intake:
    def __init__(
        self,
        began: Callable[[], None],
        received: Callable[[Mapping[str, Content], bool], None],
        failed: Callable[[str, vgd.VgdError], None],
        is_taken_elsewhere: Callable[[str], bool],
    ) -> None:
        self._is_taken_elsewhere = is_taken_elsewhere
        self._began, self._received, self._failed = began, received, failed
        self._reading: asyncio.Future[None] | None = None
        self._picker = dom.by_id("file-input")
        dom.on(self._picker, "change", lambda _: self.take_picked())
        dom.on(js.document, "dragover dragleave drop", self._drag)
        dom.on(js.document, "paste", self._paste)
        for button in ("choose-files", "scenario-open"):
            dom.on_click(button, self._picker.click)

    def take_picked(self) -> None:
        self._take(list(self._picker.files))
        # Or choosing the same file again would fire no event.
        self._picker.value = ""

    def take_text(self, text: str) -> None:
        self._began()
        self._received({PASTED_TEXT: text.encode(errors="replace")}, True)

    def _drag(self, event: dom.Event) -> None:
        has_files = "Files" in list(event.dataTransfer.types)
        if has_files or not _is_typed_in(event.target):
            event.preventDefault()
            js.document.body.classList.toggle("dropping", event.type == "dragover")
            if event.type == "drop":
                self._transfer(event.dataTransfer)

    def _paste(self, event: dom.Event) -> None:
        has_code = any(is_code_file(file.name) for file in event.clipboardData.files)
        if has_code or not _is_typed_in(event.target):
            event.preventDefault()
            self._transfer(event.clipboardData, is_pasted=True)

    def _transfer(self, transfer: Any, is_pasted: bool = False) -> None:
        # Cells copied from a spreadsheet come with a picture of themselves, so text goes first,
        # unless it is only the name or the address of the file.
        text, files = transfer.getData("text/plain"), list(transfer.files)
        is_a_name = any(file.name in text for file in files) or "\n" not in text.strip()
        is_for_a_dialog = js.document.querySelector("dialog[open]")
        if folders := _folders_in(transfer):
            self._began()
            self._failed("", is_a_folder(folders[0]))
        elif files and is_a_name:
            self._take(files, is_pasted)
        elif text.strip() and (is_for_a_dialog or not self._is_taken_elsewhere(text)):
            self.take_text(text)

    def _take(self, files: list[Any], is_pasted: bool = False) -> None:
        if files:
            if self._reading:
                self._reading.cancel()
            self._began()
            self._reading = asyncio.ensure_future(self._read(files, is_pasted))

    async def _read(self, files: list[Any], is_pasted: bool) -> None:
        contents: dict[str, Content] = {}
        for file in files:
            is_nameless = is_pasted and file.name == _CLIPBOARD_PICTURE
            name = vgd.Message("Pasted picture") if is_nameless else file.name
            try:
                contents[name] = await _content_of(file)
            except vgd.VgdError as error:
                self._failed(name, error)
                return
        self._received(contents, is_pasted)


def _is_typed_in(target: dom.Element) -> bool:
    return hasattr(target, "closest") and bool(target.closest(_TYPED_IN))


def _folders_in(transfer: Any) -> list[str]:
    entries = (item.webkitGetAsEntry() for item in transfer.items)
    return [entry.name for entry in entries if entry and entry.isDirectory]


async def _content_of(file: Any) -> Content:
    if file.size > MAX_FILE_BYTES:
        raise vgd.LimitError(
            "This file is larger than the {megabytes} MB that the page opens.",
            megabytes=MAX_FILE_BYTES // 10**6,
        )
    try:
        data: bytes = (await file.arrayBuffer()).to_bytes()
    except JsException:
        raise vgd.FormatError(
            "The browser can’t read this. It may be a folder, or have been moved. Choose it again."
        ) from None
    # The reader must see the label on a picture of ours, which its pixels don't hold.
    return await decoded(data) if vgd.needs_decoding(data) and not is_only_a_picture(data) else data
