"""Tabs that outlive a test, so that the next one need not wait for Pyodide to start.

Each visit still gets the page's own HTML, `app.ui` and start-up code afresh: see restarting.js.
"""

from pathlib import Path

from tests.browser.driver import CLEAR_STORAGE, DESKTOP, Driver

_FORGETTING = """
import asyncio, gc, js, sys
from pyodide.ffi import create_proxy

def forget_the_page():
    for task in asyncio.all_tasks():
        task.cancel()
    client_class = sys.modules["app.solver.client"].Client
    for client in [each for each in gc.get_referrers(client_class) if type(each) is client_class]:
        for channel in list(client._waiting):
            client.cancel(channel)
    # Only these modules hold anything of a page.
    for name in [name for name in sys.modules if name.startswith("app.ui")]:
        del sys.modules[name]
    # JavaScript keeps the old page alive, and each collection would walk through all such pages.
    gc.freeze()

js.restarting.forgetThePage = create_proxy(forget_the_page)
"""
_SPEAK = """locale => {
    spoil(navigator, "language", {value: locale});
    spoil(navigator, "languages", {value: [locale]});
}"""


class WarmTab(Driver):
    def __init__(self, page, site):
        super().__init__(page)
        page.add_init_script(path=Path(__file__).with_name("restarting.js"))
        self._devtools = page.context.new_cdp_session(page)
        super().visit(site)
        self.wipe()

    def visit(self, url):
        if not self.stop():
            return super().visit(url)
        self.page.evaluate("url => restarting.start(url)", url)
        self.settle()
        return self

    def reload(self):
        self.visit(self.page.url)

    def emulate(
        self,
        viewport=DESKTOP,
        has_touch=False,
        is_mobile=False,
        locale="en-US",
        color_scheme="light",
        reduced_motion="no-preference",
        permissions=(),
    ):
        """Takes the options of a Playwright context. To this page, mobile means only touch."""
        self.page.set_viewport_size(viewport)
        # All of the page is laid out and takes input, but only a corner is turned into pixels.
        self._devtools.send("Emulation.setVisibleSize", {"width": 16, "height": 16})
        self.page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        touch = {"enabled": has_touch or is_mobile, "maxTouchPoints": 5}
        self._devtools.send("Emulation.setTouchEmulationEnabled", touch)
        self.page.evaluate(_SPEAK, locale)
        if permissions:
            self.page.context.grant_permissions(permissions)

    def turn_wheel(self, pixels):
        """The browser aims a wheel by what it has drawn, so the whole page is drawn for it."""
        self._devtools.send("Emulation.setVisibleSize", self.page.viewport_size)
        self.next_frames()
        self.page.mouse.wheel(0, pixels)
        self.next_frames()

    def wipe(self):
        """Leave nothing for the next test to find. False if the tab is past using again."""
        if not self.stop():
            return False
        self.page.unroute_all()
        self.page.mouse.move(0, 0)
        self.page.mouse.up()
        self.page.evaluate("() => { mend(); sessionStorage.clear() }")
        return True

    def stop(self):
        if self.page.is_closed() or not self.page.evaluate("() => !!window.vgdBoot"):
            return False
        self.page.evaluate("code => restarting.stop(code)", _FORGETTING)
        return True


class WarmTabs:
    """One browser profile, and as many tabs in it as any one test has needed."""

    def __init__(self, browser, site):
        self._site, self._idle, self.lent = site, [], []
        self._context = browser.new_context(service_workers="block", has_touch=True)

    def lend(self, **options):
        tab = self._idle.pop() if self._idle else self._boot()
        if not self.lent:
            tab.page.evaluate(CLEAR_STORAGE)
        self.lent.append(tab)
        # A tab behind another gets one frame a second, and every click waits for two.
        tab.page.bring_to_front()
        tab.emulate(**options)
        return tab

    def take_back(self):
        while self.lent:
            tab = self.lent.pop()
            if tab.wipe():
                self._idle.append(tab)
            tab.errors.clear()
        for page in set(self._context.pages) - {tab.page for tab in self._idle}:
            page.close()
        self._context.unroute_all()
        self._context.clear_permissions()

    def _boot(self):
        return WarmTab(self._context.new_page(), self._site)
