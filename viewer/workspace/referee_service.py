"""The worker that rules. Only the latest request matters: earlier work stops as soon as it can."""

import contextlib
import io
import pickle
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from viewer.analysis.calls.rulings import CallRuling
from viewer.analysis.dispute import Dispute, findings
from viewer.analysis.exchanges import ExchangeOfFire, exchanges, with_certainty
from viewer.formats.scenes.scene import Scene
from viewer.formats.scenes.specs import SceneFile
from viewer.formats.scenes.warnings import scene_warnings
from viewer.formats.yaml.source import Source
from viewer.geometry.units import Tape
from viewer.sight import kernel
from viewer.table.errors import BadInputError
from viewer.table.forbidden import warnings
from viewer.table.table import Table
from viewer.workspace import error_reports
from viewer.workspace.scene_builder import SceneBuilder
from viewer.workspace.worker import Channel, Service

_PAUSE = 0.12  # seconds without a new request before the slow work starts
_PROGRESS_EVERY = 0.5  # seconds
_BACK_LAG = 0.3  # seconds by which the shot back may trail a drag
_BACK_SHARE = 0.05  # of the time, at most, that it may take from the shot itself


@dataclass(frozen=True)
class RulingRequest:
    """A scene, and what to find out about it."""

    number: int  # which its replies carry
    opening: int  # goes up when another file is opened
    name: str
    folder: Path
    spec: SceneFile  # without its files
    files: dict[str, str] | None  # None if they are as before
    tape: Tape
    asking: bool  # its first question
    surveyed: str | None  # the operative to rule on against all enemies
    with_odds: bool = False  # of that question's shot
    calling: bool = False  # its first call


@dataclass(frozen=True, eq=False)
class Findings:
    """What has been found out so far about one request's scene."""

    dispute: Dispute | None = None
    call: CallRuling | None = None
    exchanges: tuple[ExchangeOfFire, ...] | None = None
    warnings: tuple[str, ...] | None = None
    odds: tuple[str, ...] | None = None  # in sentences
    fault: str | None = None
    compiled: float | None = None  # the share of the referee that is, on the first run
    done: bool = False


def _things(table: Table) -> list[object]:
    return [*table.operatives, *table.markers, *table.features, *table.parts]


def packed(found: object, table: Table) -> bytes:
    """Pickle a value. Things on the table go by their number, as both ends have that table."""
    numbers = {id(thing): number for number, thing in enumerate(_things(table))}

    class Writer(pickle.Pickler):
        def persistent_id(self, obj: Any) -> int | None:
            return numbers.get(id(obj))

    content = io.BytesIO()
    Writer(content).dump(found)
    return content.getvalue()


def unpacked(content: bytes, table: Table) -> Any:
    """Unpickle a value, so that it names this table's own operatives and terrain."""
    things = _things(table)

    class Reader(pickle.Unpickler):
        def persistent_load(self, pid: int) -> object:
            return things[pid]

    return Reader(io.BytesIO(content)).load()


def _odds(scene: Scene) -> tuple[str, ...]:
    from viewer.analysis.calls.odds import shot_odds  # the rules of play load only if wanted

    try:
        call = shot_odds(scene, scene.questions[0])
    except BadInputError as error:
        return (str(error),)
    if call is None:
        return ("Odds need a shot that can be made, with a weapon as its datacard has it.",)
    return tuple(f"{line}." for line in (call.headline, *call.remarks))


class _OvertakenError(Exception):
    """There is a later request."""


class RefereeService(Service):
    """Replies to a `RulingRequest` many times, each with its number and more `Findings`, packed."""

    def __init__(self, channel: Channel) -> None:
        super().__init__(channel)
        self._request: RulingRequest | None = None  # until it is answered or overtaken
        self._number = 0
        self._files: dict[str, str] = {}
        self._builder = SceneBuilder()
        self._back_due = self._progress_due = 0.0
        kernel.progress = self._compiling
        kernel.load()

    def take(self, request: RulingRequest) -> None:
        self._request, self._number = request, request.number
        if request.files is not None:
            self._files = request.files

    def work(self) -> bool:
        request, self._request = self._request, None
        if request is None:
            return False
        with contextlib.suppress(_OvertakenError):
            scene = self._scene(request)
            for found in self._findings(scene, request):
                self._reply(found, scene.table)
        return True

    def fail(self, error: Exception) -> None:
        self._reply(Findings(fault=error_reports.described(error), done=True), Table())

    def _reply(self, found: Findings, table: Table) -> None:
        self.channel.reply((self._number, packed(found, table)))

    def _compiling(self, share: float) -> None:
        while self.channel.has_request():  # only replies to the latest are heeded
            self.take(self.channel.receive())
        if share == 1 or time.monotonic() > self._progress_due:
            self._progress_due = time.monotonic() + _PROGRESS_EVERY
            self._reply(Findings(compiled=share), Table())

    def _pause(self, seconds: float = 0.0) -> None:
        if self.channel.has_request(within=seconds):
            raise _OvertakenError

    def _scene(self, request: RulingRequest) -> Scene:
        spec = request.spec.model_copy(update={"files": self._files})
        scene = self._builder.build(request.opening, Source(request.name, request.folder), spec)
        return scene.measured_in(request.tape)

    def _findings(self, scene: Scene, request: RulingRequest) -> Iterator[Findings]:
        """The most urgent first."""
        found, slow = Findings(), iter(list[Dispute]())
        if request.calling:
            from viewer.analysis.calls.making import rule_on  # as for the odds

            found = replace(found, call=rule_on(scene, scene.calls[0], self._pause))
            yield found
        if request.asking:
            slow = findings(scene, scene.questions[0], self._pause)
            first = next(slow)
            found = replace(found, dispute=first)
            yield found
            if first.has_way_back:
                if time.monotonic() < self._back_due:
                    self._pause(_PAUSE / 2)
                start = time.monotonic()
                found = replace(found, dispute=next(slow))
                yield found
                spent = time.monotonic() - start
                self._back_due = start + max(_BACK_LAG, spent / _BACK_SHARE)
            self._pause(_PAUSE)
        found = replace(found, warnings=(*scene_warnings(scene), *warnings(scene.table)))
        yield found
        if request.asking and request.with_odds:
            found = replace(found, odds=_odds(scene))
            yield found
        if request.surveyed:
            against = exchanges(scene, scene.table.operative(request.surveyed), self._pause)
            for index, exchange in enumerate(against):
                found = replace(found, exchanges=tuple(against))
                yield found
                self._pause(_PAUSE if index == 0 else 0)
                against[index] = with_certainty(scene, exchange, self._pause)
            found = replace(found, exchanges=tuple(against))
        for dispute in slow:
            found = replace(found, dispute=dispute)
            yield found
        yield replace(found, done=True)
