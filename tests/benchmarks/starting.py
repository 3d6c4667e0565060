"""What a start costs, beside a release: the page's first visit, its warm start, and `vgd solve`.

Run it after the test command, which sets up its tools:
`.venv/bin/python -m tests.benchmarks.starting [--release FOLDER] [fetched] [warm] [command]`
"""

import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.run import ROOT, installed_browser
from tests.serving import compressing_host

RELEASE = "9f6a12b"
WARM_UPS, PROFILES, STARTS, COMMANDS = 3, 5, 5, 61
MAZE = "S..#....\n.#.#.##.\n.#..#...\n...#...E\n"

NOTE_READY = """new MutationObserver(() => {
    if (document.body?.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


def vgd(checkout, *arguments):
    # As in an installed copy, byte code is kept.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "vgdcore", *arguments]
    return subprocess.run(command, cwd=checkout, env=environment, capture_output=True, check=True)


@contextmanager
def hosted(checkouts, scratch):
    """Playwright, the address of a host with a site for each checkout, and its count of bytes."""
    for name, checkout in checkouts.items():
        vgd(checkout, "build", scratch / "host" / name)
    sent = Counter()
    with sync_playwright() as playwright, compressing_host(scratch / "host", sent) as host:
        yield playwright, host, sent


def milliseconds_to_ready(context, address):
    with context.new_page() as page:
        page.add_init_script(NOTE_READY)
        page.goto(address)
        taken = page.wait_for_function("() => window.readyAt", timeout=120_000).json_value()
        assert "√2" in page.get_by_test_id("length").text_content()
        time.sleep(1)
    return taken


def profile_on_disk(playwright, folder, **options):
    """A private profile can't keep a file as large as the interpreter."""
    launch = playwright.chromium.launch_persistent_context
    return launch(folder, executable_path=installed_browser("chromium"), **options)


def fetched(checkouts, scratch):
    megabytes = {}
    with hosted(checkouts, scratch) as (playwright, host, sent):
        for name in checkouts:
            sent.clear()
            # The service worker fetches the rest, once the page is ready.
            with profile_on_disk(playwright, scratch / name, service_workers="block") as context:
                milliseconds_to_ready(context, f"{host}{name}/")
            megabytes[name] = [sent.total() / 1e6]
    report("Fetched before the page is ready", megabytes, "{:.2f} MB")


def warm(checkouts, scratch):
    """A profile keeps whichever functions it has compiled by chance, so one would not be fair."""
    times = {name: [] for name in checkouts}
    with hosted(checkouts, scratch) as (playwright, host, _):
        for number in range(1, PROFILES + 1):
            with profile_on_disk(playwright, scratch / f"warm-{number}") as context:
                own = in_turn(
                    checkouts, STARTS, lambda name: milliseconds_to_ready(context, f"{host}{name}/")
                )
            report(f"  Profile {number}", own, "{:.0f} ms")
            times = {name: times[name] + own[name] for name in checkouts}
    report("A warm start, to the first path", times, "{:.0f} ms")


def command(checkouts, scratch):
    def milliseconds(name):
        began = time.perf_counter()
        assert b"Length 4 + 3" in vgd(checkouts[name], "solve", scratch / "level.txt").stdout
        return (time.perf_counter() - began) * 1000

    (scratch / "level.txt").write_text(MAZE)
    report("vgd solve", in_turn(checkouts, COMMANDS, milliseconds), "{:.0f} ms")


def in_turn(names, rounds, measure):
    """Each name's results. Taking turns lets a busy machine slow them alike."""
    results = [{name: measure(name) for name in names} for _ in range(WARM_UPS + rounds)]
    return {name: [each[name] for each in results[WARM_UPS:]] for name in names}


def report(title, results, form):
    now, before = median(results["now"]), median(results["release"])
    print(f"{title}: {form.format(now)}; release {form.format(before)}; ratio {now / before:.2f}")


def exported_release(scratch):
    archive = scratch / "release.zip"
    subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, scratch / "checkout")
    return scratch / "checkout"


if __name__ == "__main__":
    parts = {part.__name__: part for part in (fetched, warm, command)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)} (default: all)")
    parser.add_argument("--release", type=Path, help=f"a checkout (default: {RELEASE}, from git)")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        both = {"now": ROOT, "release": arguments.release or exported_release(Path(folder))}
        for part in arguments.parts or parts:
            parts[part](both, Path(folder))
