"""The worker that makes maps and audits, so that neither the user nor the referee waits."""

import pickle
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from viewer.analysis import scene_maps
from viewer.analysis.audits import auditing, layout_report
from viewer.analysis.audits.faults import faults
from viewer.formats.scenes.scene import Scene
from viewer.formats.yaml.source import Source
from viewer.sight.referee import best_answer
from viewer.workspace import error_reports
from viewer.workspace.layout.jobs import Job, JobRequest, JobResult, LayoutTask, ShotJob
from viewer.workspace.referee_service import packed
from viewer.workspace.scene_builder import SceneBuilder
from viewer.workspace.worker import Channel, Service

_PACE = 0.2  # seconds between pictures, since each takes the window a frame


def _values(scene: Scene, job: Job) -> Iterator[Any]:
    if job is LayoutTask.FAULTS:
        found = []
        for fault in faults(scene):
            found.append(fault)
            yield tuple(found)
        yield tuple(found)
    elif isinstance(job, ShotJob):
        shot = scene_maps.shot_at(scene, pickle.loads(job.sight_map), job.cell)
        assert shot
        yield packed(best_answer(*shot), shot[0])
    elif isinstance(job, LayoutTask):
        yield from (auditing if job is LayoutTask.AUDIT else layout_report).steps(scene)
    else:
        yield from scene_maps.pictures(scene, job)


class JobService(Service):
    """Does the most urgent job a step at a time, and replies with its edition, job and result."""

    def __init__(self, channel: Channel) -> None:
        super().__init__(channel)
        self._jobs: dict[Job, Iterator[JobResult | None]] = {}
        self._builder = SceneBuilder()
        self._described: JobRequest | None = None  # the last that had the scene in it

    def take(self, request: JobRequest) -> None:
        if request.spec is not None:
            self._described, self._jobs = request, {}
        self._jobs = {job: self._jobs.get(job) or self._steps(job) for job in request.jobs}

    def work(self) -> bool:
        if not self._jobs:
            return False
        steps = next(iter(self._jobs.values()))
        if result := next(steps):
            self._reply(result)
        return True

    def fail(self, error: Exception) -> None:
        is_refusal = type(error) is ValueError
        fault = str(error) if is_refusal else error_reports.described(error)
        self._reply(JobResult(done=True, fault=fault))

    def _reply(self, result: JobResult) -> None:
        assert self._described is not None
        job = next(iter(self._jobs))
        self.channel.reply((self._described.edition, job, result))
        if result.done:
            del self._jobs[job]

    def _scene(self) -> Scene:
        request = self._described
        assert request is not None and request.spec is not None
        source = Source(request.name, request.folder)
        return self._builder.build(request.opening, source, request.spec).measured_in(request.tape)

    def _steps(self, job: Job) -> Iterator[JobResult | None]:
        """None is a step with nothing worth sending."""
        result, due = JobResult(), 0.0
        for value in _values(self._scene(), job):
            result, is_due = JobResult(value), time.monotonic() >= due
            if is_due:
                due = time.monotonic() + _PACE
            yield result if is_due else None
        yield replace(result, done=True)
