"""The state folder. One thread does all the writing, so a slow or full disk holds up nothing."""

import errno
import json
import logging
import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from presets.exhibit.bookmark import Bookmark
from render.apps.exhibit.unattended.claim import claim_folder
from render.apps.exhibit.unattended.log_file import LogFile
from render.apps.exhibit.unattended.place import place_text, read_place
from render.apps.exhibit.unattended.usage import add_visits

_BACKLOG = 2000  # log lines kept while the disk takes none
_RETRY = 30.0  # s
_RECOVERED = 300.0  # s without a failure, after which the next one is news again
_FULL = (errno.ENOSPC, errno.EDQUOT)
_FIRST_READ = 2.0  # s that starting waits for the disk
_LAST_WRITES = 2.0  # s that stopping does


class StateFolder:
    """What cannot be written is kept in memory and tried again. Call `close` at the end."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self._folder, self._tell = folder, tell
        self.shared_folder = folder  # by all exhibits that were given it
        self._status: deque[Mapping[str, object]] = deque(maxlen=1)
        self._place: deque[str] = deque(maxlen=1)
        self._found: dict[str, Bookmark] = {}
        self._has_read = threading.Event()
        self._lines: deque[logging.LogRecord] = deque(maxlen=_BACKLOG)
        self._visits: deque[tuple[date, str]] = deque()
        self._unsaved: Counter[tuple[date, str]] = Counter()
        self._last_failure = self._last_full = -math.inf  # s, monotonic
        self._closing = False
        self._wake = threading.Event()
        self._writer = threading.Thread(target=self._write_until_closed, name="disk", daemon=True)
        self._writer.start()

    @property
    def log_path(self) -> Path:
        return self._folder / "exhibit.log"

    def set_status(self, status: Mapping[str, object]) -> None:
        self._status.append(status)
        self._wake.set()

    def last_place(self, exhibit: Path | None) -> Bookmark | None:
        """Where the last command was, if it played this exhibit."""
        self._has_read.wait(_FIRST_READ)
        return self._found.get(str(exhibit or ""))

    def set_place(self, exhibit: Path | None, bookmark: Bookmark | None) -> None:
        self._place.append(place_text(exhibit, bookmark))
        self._wake.set()

    def log(self, level: int, text: str) -> None:
        self._lines.append(logging.LogRecord("swingchain", level, "", 0, text, None, None))
        self._wake.set()

    def count_visit(self, day: date, preset: str) -> None:
        self._visits.append((day, preset))
        self._wake.set()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._writer.join(_LAST_WRITES)

    def _write_until_closed(self) -> None:
        with ExitStack() as claim:
            asked, self._folder = self._folder, claim.enter_context(claim_folder(self._folder))
            if self._folder != asked:
                self._tell(f"another exhibit is using {asked}; this one uses {self._folder}")
            self._found = read_place(self._folder / "place.json")
            self._has_read.set()
            log = LogFile(self.log_path)
            last_round = False
            while not last_round:
                self._wake.wait(_RETRY)
                self._wake.clear()
                last_round = self._closing
                with self._trying():  # each time, since it may have been deleted
                    self._folder.mkdir(parents=True, exist_ok=True)
                with self._trying():
                    self._write_status()
                with self._trying():
                    self._write_place()
                with self._trying():
                    self._write_visits()
                with self._trying():
                    self._write_log(log)

    def _write_status(self) -> None:
        # Not `whole_file`: a sync each second would wear out a memory card for nothing.
        if self._status:
            draft = self._folder / ".status.new"
            draft.write_text(json.dumps(self._status.pop()) + "\n", encoding="utf-8")
            draft.replace(self._folder / "status.json")

    def _write_place(self) -> None:
        if self._place:
            draft = self._folder / ".place.new"
            draft.write_text(self._place.pop(), encoding="utf-8")
            draft.replace(self._folder / "place.json")

    def _write_visits(self) -> None:
        while self._visits:
            self._unsaved[self._visits.popleft()] += 1
        if self._unsaved:
            add_visits(self._folder / "usage.csv", self._unsaved)
            self._unsaved.clear()

    def _write_log(self, log: LogFile) -> None:
        while self._lines:
            line = self._lines.popleft()
            try:
                log.emit(line)
            except OSError:
                self._lines.appendleft(line)
                raise

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if self._is_news(error):
                news = f"cannot write in {self._folder}: {error.strerror or error}"
                self._tell(f"{news}; the exhibit goes on")
                self.log(logging.WARNING, news)

    def _is_news(self, error: OSError) -> bool:
        """Once for each spell of trouble, and once more if the disk fills up during it."""
        now, is_full = time.monotonic(), error.errno in _FULL
        last = self._last_full if is_full else self._last_failure
        self._last_failure = now
        if is_full:
            self._last_full = now
        return now - last > _RECOVERED
