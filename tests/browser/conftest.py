import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import OPEN_FIELD, Driver, launch_chromium
from tests.serving import static_host
from vgdcore.cli.main import main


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
    return launch_chromium(playwright)


@pytest.fixture
def new_tab(chromium):
    """Makes a Driver, in a new browser profile unless `beside` another. Console errors fail."""
    drivers = []

    def make(beside=None, **options):
        defaults = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
        context = beside.page.context if beside else chromium.new_context(**defaults | options)
        drivers.append(Driver(context.new_page()))
        return drivers[-1]

    yield make
    for driver in drivers:
        driver.page.context.close()
    assert [error for driver in drivers for error in driver.errors] == []


@pytest.fixture
def app(new_tab, site):
    return new_tab().visit(site)


@pytest.fixture
def field(app):
    """The page on an empty 12×6 maze, from (1, 1) to (10, 1)."""
    app.open(OPEN_FIELD)
    return app
