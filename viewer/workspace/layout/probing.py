"""The full ruling on a map's cell. The worker makes it, as the referee is slow to load."""

import pickle

from viewer.analysis.maps.sight_map import SightMap
from viewer.table.question import Question
from viewer.table.table import Table
from viewer.table.wording import sentence
from viewer.workspace.layout.job_client import JobClient
from viewer.workspace.layout.jobs import ShotJob
from viewer.workspace.referee_service import unpacked
from viewer.workspace.workbench import Workbench


class CellProbe:
    """Sets the workbench's `probe` when the ruling that was last asked for arrives."""

    def __init__(self, workbench: Workbench, jobs: JobClient) -> None:
        self._workbench, self._jobs = workbench, jobs
        self._awaited: tuple[ShotJob, Table, Question] | None = None
        self.weapon: str | None = None  # of the ruling that is shown
        jobs.found.connect(self._found)

    def ask(
        self, found: SightMap | None, cell: int | None, shot: tuple[Table, Question] | None
    ) -> None:
        """Rule on the shot that this cell of a map stands for. With none, show no ruling."""
        self._jobs.want(self, None)
        self._awaited = None
        if shot and cell is not None:
            job = ShotJob(pickle.dumps(found), cell)
            self._awaited = job, *shot
            self._jobs.want(self, job)
        else:
            self._workbench.probe = self.weapon = None
        self._workbench.changed.emit()

    def _found(self) -> None:
        if not self._awaited:
            return
        job, table, question = self._awaited
        if (result := self._jobs.of(job)).done:
            self._awaited, self.weapon = None, question.weapon
            self._jobs.want(self, None)
            self._workbench.probe = None if result.fault else (table, unpacked(result.value, table))
            if result.fault:
                self._workbench.refused.emit(sentence(result.fault))
            self._workbench.changed.emit()
