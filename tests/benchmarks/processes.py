"""A new process for each measurement, so that none inherits another's memory or caches."""

import multiprocessing
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


class Processes:
    """With a `release` checkout, each measurement is taken again at once on its `vgdcore`."""

    def __init__(self):
        self.release = None
        self.compared = []  # what, the release's milliseconds, and ours

    def __call__(self, function, *arguments):
        result = _in_a_new_process(function, arguments)
        if self.release:
            before = _times(self._on_the_release(function, arguments))
            words = [getattr(each, "__name__", str(each)) for each in (function, *arguments)]
            for label, milliseconds in _times(result).items():
                self.compared.append((" ".join([*words, label]), before[label], milliseconds))
        return result

    def _on_the_release(self, function, arguments):
        # Its library alone goes first on the path, which a new process inherits. `tests` is ours.
        with TemporaryDirectory() as folder:
            shutil.copytree(self.release / "vgdcore", Path(folder, "vgdcore"))
            sys.path.insert(0, folder)
            try:
                assert _in_a_new_process(_library_folder, ()) == Path(folder)
                return _in_a_new_process(function, arguments)
            finally:
                sys.path.remove(folder)


def _in_a_new_process(function, arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def _library_folder():
    import vgdcore

    return Path(vgdcore.__file__).parents[1]


def _times(result):
    """Milliseconds by label. A measurement gives them so, or alone, or first in a tuple."""
    if isinstance(result, dict):
        return result
    return {"": result[0] if isinstance(result, tuple) else result}
