"""The window's end of the line to the process that rules."""

import os
import pickle
import sys
from dataclasses import replace

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from viewer.app.worker import HEADER, Errand, Findings, unpacked
from viewer.table.scene import Scene

_DEAD = "The referee stopped. Move a figure to try again; your work is safe."


class RefereeLink(QObject):
    found = Signal(object, object)  # the scene that was asked about, and findings on it

    def __init__(self) -> None:
        super().__init__()
        self._asked: dict[int, Scene] = {}
        self._number = 0
        self._last: tuple[Scene, Errand] | None = None
        self._files: dict[str, str] | None = None
        self._received = bytearray()
        self._retried = False
        self.process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        # It must import the same code, and never a stray file from the current folder.
        environment.insert("PYTHONPATH", os.pathsep.join(filter(None, sys.path)))
        environment.insert("OPENBLAS_NUM_THREADS", "1")
        self.process.setProcessEnvironment(environment)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._died)
        self.process.errorOccurred.connect(self._failed)
        self._start()

    def _start(self) -> None:
        self._files = None
        self._received.clear()
        self.process.start(sys.executable, ["-P", "-m", "viewer.app.worker"])

    def consult(self, scene: Scene, opening: int, asking: bool, surveyed: str | None) -> None:
        spec, source = scene.spec.model_copy(update={"files": {}}), scene.source
        tape = scene.table.tape
        errand = Errand(opening, source.name, source.folder, spec, None, tape, asking, surveyed)
        self._retried = False
        self._send(scene, errand)

    def _send(self, scene: Scene, errand: Errand) -> None:
        self._last = scene, errand
        if self.process.state() is QProcess.ProcessState.NotRunning:
            self._start()
        if scene.spec.files != self._files:
            self._files = scene.spec.files
            errand = replace(errand, files=self._files)
        self._number += 1
        self._asked[self._number] = scene
        content = pickle.dumps(errand)
        self.process.write(HEADER.pack(self._number, len(content)) + content)
        self.process.waitForBytesWritten(0)  # now, rather than after the next frame

    def _read(self) -> None:
        self._received += self.process.readAllStandardOutput().data()
        latest = None
        while len(self._received) >= HEADER.size:
            number, length = HEADER.unpack_from(self._received)
            if len(self._received) < (end := HEADER.size + length):
                break
            latest = number, bytes(self._received[HEADER.size : end])
            del self._received[:end]
        if latest and (scene := self._asked.get(latest[0])):
            self._asked = {key: each for key, each in self._asked.items() if key >= latest[0]}
            self.found.emit(scene, unpacked(latest[1], scene.table))

    def listen(self) -> None:
        """Take in what has come, without waiting."""
        self.process.waitForReadyRead(0)

    def forget(self) -> None:
        """Answers to what has been asked so far are no longer wanted."""
        self._asked.clear()

    def _died(self) -> None:
        if self._last and not self._retried:
            self._retried = True
            self._send(*self._last)
        elif self._last:
            self.found.emit(self._last[0], Findings(fault=_DEAD, done=True))

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._retried = True
            self._died()

    def close(self) -> None:
        self._last = None
        self.process.kill()
        self.process.waitForFinished(2000)
