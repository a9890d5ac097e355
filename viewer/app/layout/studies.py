"""The window's end of the line to the process that studies layouts. It starts when first wanted."""

import pickle

from PySide6.QtCore import QCoreApplication, Signal

from viewer.app.document import Document
from viewer.app.layout.jobs import Brief, Job, Result, Task
from viewer.app.link import Link

_DEAD = "the work stopped unexpectedly. Change something to try again; your layout is safe"
_NO_BEARING = ("name", "notes", "questions", "card", "photo")


class Studies(Link):
    found = Signal()
    outdated = Signal()  # the table has changed, and all that was found is forgotten

    def __init__(self, document: Document) -> None:
        super().__init__("viewer.app.layout.analyst")
        self._document = document
        self._wanted: dict[object, Job] = {}
        self._results: dict[Job, Result] = {}
        self._edition, self._told = 1, 0
        self._about = self._essence()
        document.committed.connect(self._committed)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)

    def _essence(self) -> object:
        document = self._document
        spec = {key: value for key, value in document.scene.spec if key not in _NO_BEARING}
        return spec, document.tape, document.opening

    def _committed(self) -> None:
        if (about := self._essence()) != self._about:
            self._about, self._results = about, {}
            self._edition += 1
            self.outdated.emit()
            self._brief()

    def want(self, owner: object, job: Job | None) -> None:
        """Each owner wants one job at a time. None gives it up."""
        before = self._wanted.get(owner)
        if job == before:
            return
        if job is None:
            del self._wanted[owner]
        else:
            self._wanted[owner] = job
        # An audit took long, so it is kept until the table changes.
        if before and not (isinstance(before, Task) and self.of(before).done):
            self._results.pop(before, None)
        self._brief()

    def of(self, job: Job | None) -> Result:
        return self._results.get(job, Result()) if job else Result()

    def _brief(self) -> None:
        left = (each for each in self._wanted.values() if not self.of(each).done)
        jobs = tuple(sorted(left, key=lambda each: each is Task.AUDIT))  # it can wait
        if self._is_closed or not (jobs or self._told):
            return
        is_new = self.start() or self._told != self._edition
        document, self._told = self._document, self._edition
        source, spec = document.scene.source, document.scene.spec if is_new else None
        brief = Brief(jobs, document.opening, source.name, source.folder, document.tape, spec)
        self.send(self._edition, pickle.dumps(brief))
        if not jobs:  # later edits need not be passed on
            self._told = 0

    def heard(self, messages: list[tuple[int, bytes]]) -> None:
        for edition, content in messages:
            if edition == self._edition:
                job, result = pickle.loads(content)
                if job in self._wanted.values() and not self.of(job).done:
                    self._results[job] = result
        self.found.emit()

    def died(self, may_restart: bool) -> None:
        for job in self._wanted.values():
            if not self.of(job).done:
                self._results[job] = Result(done=True, fault=_DEAD)
        self._told = 0
        self.found.emit()
