"""The browser's database, as far as the vault can tell: it answers later, and in order."""

from app.storage.shelf import Shelf
from app.storage.vault import Vault


class Journal(dict):
    is_full = False

    def __setitem__(self, key, text):
        if self.is_full:
            raise OSError
        super().__setitem__(key, text)


class Browser:
    """`run` lets the transactions that wait take place. It is each tab's database too."""

    def __init__(self, stored=()):
        self.journal, self.records, self.files = Journal(stored), {}, {}
        self.is_blocked = self.is_full = False
        self.waiting = []

    def tab(self):
        """The shelf of a tab that has just started."""
        shelf = Shelf(Vault(self.journal, self))
        shelf.vault.refresh()
        shelf.vault.retry()
        self.run()
        return shelf

    def run(self, *listening):
        while self.waiting:
            self.waiting.pop(0)()
        for shelf in listening:
            shelf.vault.refresh()
            self.run()

    def _later(self, work, done=bool):
        self.waiting.append(lambda: done(None if self.is_blocked else work()))

    def rows(self, done):
        self._later(lambda: sorted(self.records), done)

    def read(self, rows, done):
        self._later(lambda: list(map(self.records.get, rows)), done)

    def write(self, row, text, done):
        def work():
            if not self.is_full:
                self._remove(row)
                self.records[row] = text
            return not self.is_full

        self._later(work, lambda result: done(bool(result)))

    def remove(self, row):
        self._later(lambda: self._remove(row))

    def _remove(self, last):
        self.records = {row: t for row, t in self.records.items() if not last[:1] < row <= last}

    def digests(self, done):
        self._later(lambda: list(self.files), done)

    def read_files(self, digests, done):
        found = self.files.keys() >= {*digests}
        self._later(lambda: [self.files[each] for each in digests] if found else None, done)

    def write_files(self, contents):
        self._later(lambda: self.is_full or self.files.update(contents))

    def remove_files(self, digests):
        self._later(lambda: [self.files.pop(each, None) for each in digests])
