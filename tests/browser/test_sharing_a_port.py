"""The service worker, when another program takes the port. A small page stands in for ours."""

import json
from http.server import BaseHTTPRequestHandler
from string import Template

import pytest

from tests.browser.driver import TIMEOUT
from tests.project.strings import ROOT
from tests.serving import serving

WORKER = ROOT / "web/service-worker.js"
RELEASED_WORKER = ROOT / "tests/fixtures/service-worker-1.1.0.js"
PAGE = """<link rel="icon" href="data:,"><p>Maze $version</p><script src="$script"></script>"""
THEIR_FORM = '<form method="post" action="/"><button name="answer" value="42">Send</button></form>'


class Port:
    """One address. `program` gives a request's status and text; with none, nobody is listening."""

    program = None

    def handler(self):
        port = self

        class Handler(BaseHTTPRequestHandler):
            def reply(self):
                if port.program is None:
                    return
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                status, text = port.program(self.command, self.path, body)
                self.send_response(status)
                is_script = self.path.endswith(".js")
                self.send_header("Content-Type", "text/javascript" if is_script else "text/html")
                self.send_header("Cache-Control", "no-cache")
                self.send_header("Location", "/login")
                self.end_headers()
                self.wfile.write(text.encode())

            do_GET = do_POST = reply  # noqa: N815

            def log_message(self, *_):
                pass

        return Handler


def ours(worker=WORKER, version="a" * 12):
    script = f"assets-{version}/boot.js"
    names = json.dumps(["./", "manifest.webmanifest", script])
    fields = {"version": version, "script": script, "files": names}
    files = {
        "/": Template(PAGE).substitute(fields),
        "/service-worker.js": Template(worker.read_text("utf-8")).substitute(fields),
        "/manifest.webmanifest": "our manifest",
        f"/{script}": "navigator.serviceWorker.register('service-worker.js').catch(() => {})",
    }
    return lambda _, path, __: (200, files[path]) if path in files else (404, "Not found")


def theirs(status=200):
    def program(method, path, body):
        is_login = path == "/login"
        return (
            200 if is_login else status,
            f"<p>Theirs: {method} {path} {body}</p>{THEIR_FORM}",
        )

    return program


@pytest.fixture
def visited(chromium):
    """A page, its address and the port, after one visit to our site."""
    port = Port()
    with serving(port.handler()) as address, chromium.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(TIMEOUT)
        port.program = ours(RELEASED_WORKER, "0" * 12)
        page.goto(address)
        wait_for_caches(page, ["0" * 12])
        # Every test begins as a visitor of the release who has come back once.
        port.program = ours()
        page.goto(address)
        wait_for_caches(page, ["a" * 12])
        yield page, address, port


def wait_for_caches(page, versions):
    """Until those deployments alone are stored, with a worker in charge of them, or with none."""
    state = """async () => [
        (await caches.keys()).map((name) => name.split(" ").pop()),
        (await navigator.serviceWorker.getRegistrations()).map((each) => each.active?.state),
    ]"""
    wanted = [versions, ["activated" for _ in versions]]
    for _ in range(TIMEOUT // 50):
        if (found := page.evaluate(state)) == wanted:
            return
        page.wait_for_timeout(50)
    pytest.fail(f"Not {wanted}, but {found}")


def test_with_no_server_the_stored_page_shows(visited):
    page, address, port = visited
    assert page.goto(address + "absent").status == 404
    port.program = None
    for path in ("", "index.html", "?panel=heat"):
        page.goto(address + path)
        assert page.text_content("p") == "Maze " + "a" * 12


@pytest.mark.parametrize(
    ("status", "path"), [(200, ""), (404, ""), (500, ""), (302, ""), (200, "admin")]
)
def test_another_program_is_seen_as_it_is_and_keeps_the_port(visited, status, path):
    page, address, port = visited
    port.program = theirs(status)
    assert page.goto(address + path).status == (200 if status == 302 else status)
    assert page.text_content("p").startswith("Theirs: GET /")
    wait_for_caches(page, [])
    port.program = None
    with pytest.raises(Exception, match="ERR_EMPTY_RESPONSE"):
        page.goto(address)


def test_its_requests_arrive_as_they_were_sent(visited):
    page, _, port = visited
    port.program = theirs()
    ask = "async ([url, options]) => (await fetch(url, options)).text()"
    assert "Theirs: POST / a=1" in page.evaluate(ask, ["/", {"method": "POST", "body": "a=1"}])
    assert "Theirs: GET /manifest" in page.evaluate(ask, ["/manifest.webmanifest", {}])
    page.evaluate("form => document.body.innerHTML = form", THEIR_FORM)
    with page.expect_navigation():
        page.click("button")
    assert page.text_content("p") == "Theirs: POST / answer=42"
    wait_for_caches(page, [])


def test_our_site_can_come_back(visited):
    page, address, port = visited
    port.program = theirs()
    page.goto(address)
    wait_for_caches(page, [])
    port.program = ours()
    page.goto(address)
    wait_for_caches(page, ["a" * 12])
    port.program = None
    page.goto(address)
    assert page.text_content("p").startswith("Maze")
