"""The service worker's choice of page, run in Node against a network and a timer of our own."""

import subprocess
from string import Template

import pytest

from tests.project.strings import ROOT
from tests.systems import needs

SURROUNDINGS = """
const [host, answer, isStored] = process.argv.slice(1);
const listeners = {}, location = new URL(`https://${host}/service-worker.js`);
const registration = { scope: `https://${host}/` };
const addEventListener = (name, listener) => (listeners[name] = listener);
const caches = { match: async () => (isStored ? new Response("stored") : undefined) };

let runOut, finishBody;
const timeUp = new Promise((resolve) => (runOut = resolve));
const setTimeout = (action) => timeUp.then(() => action());
async function fetch() {
  if (answer === "offline") throw new TypeError();
  if (answer !== "slow") return new Response("fresh", { status: Number(answer) });
  return new Response(new ReadableStream({ start(body) {
    finishBody = () => (body.enqueue(new TextEncoder().encode("fresh")), body.close());
  } }));
}
"""
VISIT = """
const idle = () => new Promise(setImmediate);
listeners.fetch({
  request: { method: "GET", url: `https://${host}/?panel=heat` },
  respondWith: async (response) => console.log(await (await response).text()),
});
if (answer === "slow") idle().then(runOut).then(idle).then(() => finishBody());
"""


@needs("node")
@pytest.mark.parametrize(
    ("host", "network", "is_stored", "shown"),
    [
        ("site", "200", "yes", "fresh"),
        ("site", "404", "yes", "fresh"),
        ("site", "503", "yes", "stored"),
        ("site", "offline", "yes", "stored"),
        ("site", "slow", "yes", "stored"),
        ("site", "slow", "", "fresh"),
        ("localhost", "503", "yes", "fresh"),
        ("[::1]", "slow", "yes", "fresh"),
        ("127.0.0.1", "offline", "yes", "stored"),
    ],
)
def test_a_visit_always_gets_a_whole_page(host, network, is_stored, shown):
    worker = Template((ROOT / "web/service-worker.js").read_text(encoding="utf-8"))
    program = SURROUNDINGS + worker.substitute(files='["./"]', version="1") + VISIT
    command = ["node", "--input-type=module", "--eval", program, host, network, is_stored]
    assert subprocess.check_output(command, text=True).strip() == shown
