"""The game window with a 1280 x 720 view, on the shipped game: frames, jumps, the bot, filming."""

import gc
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from report import Report, timed
from viewer.api import load_scene, new_game, open_record, play
from viewer.app.game.window import GameWindow
from viewer.geometry.arrays import Ints
from viewer.render.playback.film import Film
from viewer.render.playback.reel import Reel
from viewer.render.stage import stage

_SIZE = 1280, 720
_GAME, _LESSON = "gellerpox-game", "sight-lesson"
_JUMPS = 100
_WATCHED = 40.0  # seconds
_FILMED = range(300, 380)  # steps, in the thick of the second turning point


def _turns(done: Callable[[], bool], look: Callable[[], object] = lambda: None) -> list[float]:
    """Runs the event loop. Gives the seconds that each turn of it took."""
    loop, timer, times = QEventLoop(), QTimer(interval=1), [time.perf_counter()]

    def turn() -> None:
        times.append(time.perf_counter())
        look()
        if done():
            loop.quit()

    timer.timeout.connect(turn)
    timer.start()
    loop.exec()
    return np.diff(times).tolist()


def _watch(window: GameWindow) -> tuple[float, float, float]:
    """Frames a second while figures or dice move, and the camera; the longest turn in ms."""
    head, end = window.projector.head, time.perf_counter() + _WATCHED
    samples: list[tuple[bool, bool, int]] = []
    turns = _turns(
        lambda: time.perf_counter() > end,
        lambda: samples.append((head.progress < 1, head.is_panning, stage().frames)),
    )
    acting, panning, frames = np.array(samples).T

    def rate(moving: Ints) -> float:
        counted = (moving[:-1] & moving[1:]).astype(bool)
        return float(np.diff(frames)[counted].sum() / np.array(turns[1:])[counted].sum())

    return rate(acting & (1 - panning)), rate(panning), 1000 * max(turns)


def _jumps(window: GameWindow) -> list[float]:
    reel, draw = window.session.reel, random.Random(1)

    def jump(step: int) -> None:
        window.projector.jump(reel.last_of(step))
        QApplication.processEvents()
        window.viewport.repaint()

    return [timed(lambda: jump(draw.randrange(len(reel.steps))))[1] for _ in range(_JUMPS)]


def _filming(report: Report, name: str, span: range | None, folder: Path) -> None:
    def shoot() -> Film:
        reel = Reel(open_record(name))
        film = Film(reel, folder / "film.mp4", span or range(len(reel.steps)))
        for _ in film.shoot():
            pass
        return film

    film, took = timed(shoot)
    what = f"Filming {film.seconds:.0f} s of {name}, over its length"
    report.target(what, took / 1000 / film.seconds, 2, "x")


def main(folder: Path) -> bool:
    os.environ["SIGHTLINE_LIBRARY"] = str(folder)
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
    report = Report(f"The game window, on {os.environ['QT_QPA_PLATFORM']}")
    application, window = QApplication([]), GameWindow(open_record(_GAME))
    window.viewport.setFixedSize(*_SIZE)
    window.resize(window.minimumSizeHint())
    window.show()
    window.projector.pause()
    _turns(lambda: window.viewport.is_still)
    gc.freeze()  # as `desk.run` does

    gallowdark = new_game(load_scene("gallowdark-skirmish"))
    play(gallowdark, seed=1, record=folder / "hatches.jsonl")
    for name, record in (("Gallowdark", folder / "hatches.jsonl"), ("Volkus", _GAME)):
        window.open(open_record(record))
        window.projector.pause()
        _turns(lambda: window.viewport.is_still)
        times = _jumps(window)
        report.note(f"A jump on {name}, drawn: median of {_JUMPS}", f"{np.median(times):7.1f} ms")
        report.target("  slowest", max(times), 200, "ms")

    reel = window.session.reel
    window.projector.jump(reel.last_of(_FILMED[0]))
    window.projector.play()
    acting, panning, _ = _watch(window)
    report.target("Frames a second while figures and dice move", acting, 20, "", least=True)
    report.target("  while the camera moves", panning, 20, "", least=True)

    window.projector.jump(reel.last_of(150))
    window.session.play(150, ("tactical", "tactical"), typed_dice=False)
    _turns(lambda: len(reel.steps) < 200)
    acting, panning, longest = _watch(window)
    report.target(
        "  the lower of those while two bots think", min(acting, panning), 20, "", least=True
    )
    report.target("Longest that the window then did not answer", longest, 200, "ms")
    window.keeping.flush()
    window.session.link.close()
    window.hide()
    application.processEvents()

    _filming(report, _GAME, None if "--whole" in sys.argv else _FILMED, folder)
    _filming(report, _LESSON, None, folder)
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
