"""A copy of unsaved work, kept up to date on the disk in case of a crash."""

import contextlib
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from viewer.app.document import Document
from viewer.table import library
from viewer.table.errors import BadInputError
from viewer.table.files.atomic import write_atomically
from viewer.table.files.saving import save_scene
from viewer.table.scene import Scene, load_scene

_DELAY = 500  # ms after a change


def _folder() -> Path:
    return library.user_folder() / "recovery"


@dataclass(frozen=True)
class Draft:
    """Whoever holds its lock has it open."""

    path: Path
    lock: QLockFile

    @classmethod
    def claimed(cls, path: Path) -> "Draft | None":
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # only the death of its process frees it, never its age
        return cls(path, lock) if lock.tryLock(0) else None

    def write(self, scene: Scene, original: Path | None) -> None:
        write_atomically(self.path.with_suffix(".txt"), bytes(original) if original else b"")
        named = scene.spec.model_copy(update={"name": scene.name})
        save_scene(replace(scene, spec=named), self.path)

    def read(self) -> tuple[Scene, Path | None]:
        original = ""
        with contextlib.suppress(OSError, UnicodeError):
            original = self.path.with_suffix(".txt").read_text("utf-8")
        return load_scene(self.path), Path(original) if original else None

    def discard(self) -> None:
        for suffix in (".yaml", ".txt"):
            with contextlib.suppress(OSError):
                self.path.with_suffix(suffix).unlink()
        self.lock.unlock()


def abandoned() -> Iterator[Draft]:
    """Drafts that no open window has."""
    for path in sorted(_folder().glob("*.yaml")):
        if draft := Draft.claimed(path):
            yield draft


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.draft: Draft | None = None
        self._soon = QTimer(self, singleShot=True, interval=_DELAY)
        self._soon.timeout.connect(self._write)
        document.committed.connect(self._changed)

    def _changed(self) -> None:
        if not self._document.unsaved:
            self.discard()
        elif not self._soon.isActive():
            self._soon.start()

    def _write(self) -> None:
        try:
            _folder().mkdir(parents=True, exist_ok=True)
            self.draft = self.draft or Draft.claimed(_folder() / f"{uuid.uuid4().hex}.yaml")
            if self.draft:
                self.draft.write(self._document.scene, self._document.path)
                return
        except (OSError, BadInputError):
            pass
        self.failed.emit(f"No copy for recovery can be kept in {_folder()}. Save often.")

    def discard(self) -> None:
        self._soon.stop()
        if self.draft:
            self.draft.discard()
        self.draft = None
