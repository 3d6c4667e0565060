"""Safari's engine, as WebKitGTK."""

import os
import signal
import subprocess
from contextlib import contextmanager
from functools import partial
from threading import Timer

import pytest
from selenium.webdriver import ActionChains, Keys, Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import OPEN_FIELD, TIMEOUT
from tests.run import missing_webkit_packages


@contextmanager
def family(*command, **options):
    """A process that ends, with all that it started, when we leave or when time is up."""
    with subprocess.Popen(command, start_new_session=True, text=True, **options) as process:
        end = partial(os.killpg, process.pid, signal.SIGKILL)
        watchdog = Timer(3 * TIMEOUT / 1000, end)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            end()


@pytest.fixture
def webkit(tmp_path):
    if missing := missing_webkit_packages():
        pytest.skip(f"WebKit needs the Debian packages {', '.join(missing)}")
    screen_command = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"
    with family(*screen_command, stdout=subprocess.PIPE) as screen:
        settings = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(tmp_path),
            "JSC_useOMGJIT": "false",  # to optimise Pyodide would cost more than the visit
            "LANG": "C.UTF-8",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        with family("WebKitWebDriver", f"--port={port}", env=os.environ | settings):
            WebDriverWait(port, TIMEOUT / 1000, 0.1).until(is_connectable)
            yield Remote(f"http://127.0.0.1:{port}", options=WebKitGTKOptions())


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own
def test_webkit_does_the_main_job(webkit, site):
    def element(name):
        return webkit.find_element("id", name)

    def wait_for(name, is_wanted):
        # WebDriver's own `text` is empty inside an open dialog.
        wait = WebDriverWait(webkit, TIMEOUT / 1000, 0.1)
        wait.until(lambda _: is_wanted(element(name).get_property("innerText")))

    webkit.set_window_size(1280, 860)
    webkit.get(site)
    wait_for("details", bool)
    element("show-open").click()
    element("typed-maze").send_keys(OPEN_FIELD.replace("\n", Keys.RETURN))
    element("open-typed").click()
    wait_for("length", "9".__eq__)
    WebDriverWait(webkit, TIMEOUT / 1000).until(lambda _: not element("shield").is_displayed())
    # The middle of the 12×6 maze is a corner of the cell (5, 2).
    stroke = ActionChains(webkit, duration=0).move_to_element_with_offset(element("canvas"), -9, -9)
    stroke.click_and_hold().move_by_offset(0, -190).release().perform()
    wait_for("length", "5 + 4√2".__eq__)
    element("goal").send_keys(Keys.END, Keys.BACKSPACE * 4, "11,1", Keys.RETURN)
    wait_for("length", "6 + 4√2".__eq__)
    element("show-open").click()
    wait_for("drafts", lambda text: "Pasted text" in text)
