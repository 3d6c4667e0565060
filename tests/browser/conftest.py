import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import DESKTOP, OPEN_FIELD, Driver, launch_chromium
from tests.browser.warm_tabs import WarmTabs
from tests.run import headless_shell, installed_browser
from tests.serving import static_host
from vgdcore.cli.main import main

# There is no graphics card, and to imitate one costs more than to draw without it.
_NO_GPU = "--disable-gpu", "--disable-software-rasterizer"
# To optimise Pyodide costs more than to start it. Only warm tabs repay that, and only in part.
FOR_SHORT_VISITS = (
    *_NO_GPU,
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
)
FOR_LONG_VISITS = *_NO_GPU, "--js-flags=--no-wasm-inlining --wasm-lazy-validation"


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "some/maze"
    assert main(["build", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the built site, at a sub-path of a plain file server."""
    with static_host(site_folder.parents[1]) as host:
        yield host + "some/maze/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    return launch_chromium(playwright, *FOR_SHORT_VISITS, path=headless_shell())


@pytest.fixture
def whole_chromium(playwright):
    """For what the headless shell lacks, such as installing a page."""
    with launch_chromium(playwright, *FOR_SHORT_VISITS) as browser:
        yield browser


@pytest.fixture(scope="session")
def warm_tabs(playwright, site):
    return WarmTabs(launch_chromium(playwright, *FOR_LONG_VISITS, path=headless_shell()), site)


@pytest.fixture
def warm_tab(warm_tabs):
    """Gives a Driver whose `visit` and `reload` skip Pyodide's start. Console errors fail.

    Storage is empty at first, and is shared by the tabs of one test.
    """
    yield warm_tabs.lend
    errors = [error for tab in warm_tabs.lent for error in tab.errors]
    warm_tabs.take_back()
    assert errors == []


@pytest.fixture
def new_tab(chromium):
    """Makes a Driver that really loads the page, which is slow. Console errors fail.

    It has a new browser profile, unless it is `beside` another.
    """
    drivers, contexts = [], []

    def make(beside=None, browser=chromium, **options):
        if not beside:
            defaults = {"viewport": DESKTOP, "service_workers": "block"}
            contexts.append(browser.new_context(**defaults | options))
        drivers.append(Driver((beside.page.context if beside else contexts[-1]).new_page()))
        return drivers[-1]

    yield make
    for context in contexts:
        context.close()
    assert [error for driver in drivers for error in driver.errors] == []


@pytest.fixture
def tab_on_disk(playwright, tmp_path):
    """A Driver whose profile, unlike a private one, keeps a large record in a file apart."""
    path = headless_shell() or installed_browser("chromium")
    options = {"args": FOR_SHORT_VISITS, "viewport": DESKTOP, "service_workers": "block"}
    launch = playwright.chromium.launch_persistent_context
    with launch(tmp_path / "profile", executable_path=path, **options) as context:
        driver = Driver(context.new_page())
        yield driver
    assert driver.errors == []


@pytest.fixture
def app(warm_tab, site):
    return warm_tab().visit(site)


@pytest.fixture
def field(app):
    """The page on an empty 12×6 maze, from (1, 1) to (10, 1)."""
    app.open(OPEN_FIELD)
    return app
