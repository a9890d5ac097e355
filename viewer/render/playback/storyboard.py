"""What each frame of a film shows: an opening, the game or its highlights, and the final score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from viewer.games.engine.game import View
from viewer.games.engine.narrator import standing_figures
from viewer.games.engine.views import number
from viewer.geometry.camera import Camera, Size
from viewer.render import palette
from viewer.render.playback import cameras, moments
from viewer.render.playback.animation import fighters, focus_of, progress_of
from viewer.render.playback.clips import Clip
from viewer.render.playback.playhead import Playhead
from viewer.render.playback.timeline import Timeline
from viewer.render.playback.titles import Coloured, FinalScore, TitleCard, band_share
from viewer.render.views import CameraView, camera_for

_HIGHLIGHTS = 62.0  # seconds at most, with the opening and the final score
_TABLE, _PARTY, _FINAL_SCORE, _LAST = 4.5, 2.5, 5.5, 1.0  # seconds for which each is held


@dataclass(frozen=True, eq=False)
class Still:
    """One picture of a film, which may be held for many frames."""

    clip: Clip
    progress: float
    camera: Camera
    words: tuple[str, str] | None = None  # a caption and why it matters, in place of dice
    card: TitleCard | FinalScore | None = None  # which is shown over a bare table


def parties_of(timeline: Timeline, view: View) -> tuple[Coloured, ...]:
    """Those that the score is between, each with its colour."""
    table = timeline.table(view)
    return tuple(
        (party, palette.of_side(next(iter(party.sides), None), table))
        for party in timeline.narrator.parties(view)
    )


class Storyboard:
    """Lays out a film of the steps in `span`, whose frames are `tick` seconds of the game apart."""

    def __init__(self, timeline: Timeline, span: range, size: Size, tick: float) -> None:
        self._timeline, self._size, self._tick = timeline, size, tick
        first = timeline.last_of(span[0] - 1) + 1 if span[0] else 0
        self._shown = range(first, timeline.last_of(span[-1]) + 1)

    def whole(self) -> list[Still]:
        """Every clip in turn. It has an opening if it starts a game with a mission."""
        has_mission = self._timeline.narrator.mission(self._timeline.clips[-1].after)
        is_opened = self._shown[0] == 0 and has_mission
        return [*(self._opening() if is_opened else ()), *self._played(), *self._closing()]

    def highlights(self) -> list[Still]:
        """The moments that swung the game, each from a camera of its own."""
        timeline, opening, closing = self._timeline, self._opening(), self._closing()
        found = moments.moments_of(timeline, [timeline.clips[index] for index in self._shown])
        room = _HIGHLIGHTS - self._tick * (len(opening) + len(closing))
        chosen = moments.greatest(list(found), room)
        return [*opening, *(still for moment in chosen for still in self._moment(moment)), *closing]

    def _frames(self, seconds: float) -> int:
        return max(round(seconds / self._tick), 1)

    def _whole_table(self, clip: Clip) -> Camera:
        return camera_for(CameraView.ORBIT, self._timeline.table(clip.after), None, self._size)

    def _opening(self) -> list[Still]:
        """The table as the first turn begins, and then each party's figures."""
        timeline = self._timeline
        begun = (clip for clip in timeline.clips if number(clip.after.get("battle", {}), "turns"))
        clip = next(begun, timeline.clips[-1])
        table, whole = timeline.table(clip.after), self._whole_table(clip)
        band = band_share(self._size)
        card = TitleCard(timeline.name, timeline.narrator.mission(clip.after))
        stills = [Still(clip, 1, cameras.over_band(whole, band), card=card)] * self._frames(_TABLE)
        for party, colour in parties_of(timeline, clip.after):
            names = standing_figures(clip.after, party.sides[:1])
            figures = [figure for figure in table.operatives if figure.name in names]
            camera = cameras.on_team(table, figures, self._size) if figures else whole
            card = TitleCard(party.name, party.lines, colour)
            stills += [Still(clip, 1, cameras.over_band(camera, band), card=card)] * self._frames(
                _PARTY
            )
        return stills

    def _closing(self) -> list[Still]:
        timeline, clip = self._timeline, self._timeline.clips[self._shown[-1]]
        if not clip.after.get("battle", {}).get("finished"):
            return []
        rows = tuple(timeline.narrator.breakdown(clip.after))
        card = FinalScore(
            timeline.ruleset.headline(clip.after), parties_of(timeline, clip.after), rows
        )
        return [Still(clip, 1, self._whole_table(clip), card=card)] * self._frames(_FINAL_SCORE)

    def _played(self) -> Iterator[Still]:
        clips, last = self._timeline.clips, self._shown[-1]
        lasting = [index for index in self._shown if clips[index].seconds] or [last]
        head = Playhead(self._timeline, self._size)
        head.restart(lasting[0])
        yield (still := Still(head.clip, head.progress, head.camera))
        while head.advance(self._tick, last):
            is_same = still.clip is head.clip and still.progress == head.progress
            if not is_same or still.camera is not head.camera:
                still = Still(head.clip, head.progress, head.camera)
            yield still
        yield from [Still(clips[lasting[-1]], 1, head.camera)] * self._frames(_LAST)

    def _camera(self, moment: moments.Moment) -> Camera:
        timeline, first = self._timeline, moment.clips[0]
        found = (focus_of(timeline, clip) for clip, _ in moment.played())
        watched = [points for points in found if points is not None]
        if not watched or first.kind == "score":
            return self._whole_table(first)
        table, points = timeline.table(first.before), np.concatenate(watched)
        return cameras.cut_to(table, points, fighters(timeline, first), self._size)

    def _moment(self, moment: moments.Moment) -> Iterator[Still]:
        camera, (before, after) = self._camera(moment), moment.held
        still = Still(moment.clips[0], 0, camera, (moment.caption, ""))
        yield from [still] * self._frames(before)
        for clip, seconds in moment.played():
            for share in np.linspace(0, 1, self._frames(seconds) + 1)[1:].tolist():
                if still.clip is not clip or still.progress != progress_of(clip, share):
                    still = replace(still, clip=clip, progress=progress_of(clip, share))
                yield still
        outcome = Still(moment.clips[-1], 1, camera, (moment.caption, moment.why))
        yield from [outcome] * self._frames(after)
