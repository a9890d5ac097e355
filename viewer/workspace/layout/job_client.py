"""The workspace's end of the worker that studies layouts. It starts when first wanted."""

from viewer.workspace.document import Document
from viewer.workspace.event_loop import EventLoop
from viewer.workspace.layout.jobs import Job, JobRequest, JobResult, LayoutTask, ShotJob
from viewer.workspace.signals import Signal
from viewer.workspace.worker import Worker

_DEAD = "the work stopped unexpectedly. Change something to try again; your layout is safe"
_IRRELEVANT = ("name", "notes", "questions", "calls", "card", "photo")


def _patience(job: Job) -> int:
    """A click's ruling goes first, and an audit last."""
    return (job is LayoutTask.AUDIT) - isinstance(job, ShotJob)


class JobClient:
    """The maps and audits that are wanted of the open scene, and their results so far."""

    def __init__(self, document: Document, loop: EventLoop) -> None:
        self.found = Signal[()]()
        self.outdated = Signal[()]()  # the table has changed, and all that was found is forgotten
        self.worker = Worker("viewer.workspace.layout.job_service:JobService", loop)
        self._document = document
        self._wanted: dict[object, Job] = {}
        self._results: dict[Job, JobResult] = {}
        self._edition, self._told = 1, 0
        self._about = self._what_matters()
        document.committed.connect(self._committed)
        self.worker.replied.connect(self._replied)
        self.worker.died.connect(self._died)

    def _what_matters(self) -> object:
        document = self._document
        spec = {key: value for key, value in document.scene.spec if key not in _IRRELEVANT}
        return spec, document.tape, document.opening

    def _committed(self) -> None:
        if (about := self._what_matters()) != self._about:
            self._about, self._results = about, {}
            self._edition += 1
            self.outdated.emit()
            self._send()

    def want(self, owner: object, job: Job | None) -> None:
        """Ask for a job, in place of the one that this owner wanted before. None gives that up."""
        before = self._wanted.get(owner)
        if job == before:
            return
        if job is None:
            del self._wanted[owner]
        else:
            self._wanted[owner] = job
        # An audit took long, so it is kept until the table changes.
        if before and not (isinstance(before, LayoutTask) and self.of(before).done):
            self._results.pop(before, None)
        self._send()

    def of(self, job: Job | None) -> JobResult:
        """The result of a job so far."""
        return self._results.get(job, JobResult()) if job else JobResult()

    def _send(self) -> None:
        left = (job for job in self._wanted.values() if not self.of(job).done)
        jobs = tuple(sorted(left, key=_patience))
        if not (jobs or self._told):
            return
        is_new = self.worker.start() or self._told != self._edition
        document, source = self._document, self._document.scene.source
        spec = document.scene.spec if is_new else None
        about = document.opening, source.name, source.folder, document.tape, spec
        self.worker.send(JobRequest(self._edition, jobs, *about))
        self._told = self._edition if jobs else 0  # with no jobs, later edits need not be passed on

    def _replied(self, reply: tuple[int, Job, JobResult]) -> None:
        edition, job, result = reply
        if edition == self._edition and job in self._wanted.values() and not self.of(job).done:
            self._results[job] = result
            self.found.emit()

    def _died(self) -> None:
        for job in self._wanted.values():
            if not self.of(job).done:
                self._results[job] = JobResult(done=True, fault=_DEAD)
        self._told = 0
        self.found.emit()

    def close(self) -> None:
        self.worker.close()
