"""A place in a timeline, and the camera there. The window and the film both run one."""

from viewer.geometry.arrays import Floats
from viewer.geometry.camera import Camera, Size
from viewer.render.playback import cameras
from viewer.render.playback.animation import GameFrame, focus_of, frame_of, progress_of
from viewer.render.playback.clips import Clip
from viewer.render.playback.timeline import Timeline
from viewer.render.views import BIG_BOARD, CameraView, camera_for
from viewer.table.table import Table

_PAN, _AUTHORED_PAN = 0.5, 1.4  # seconds
_SWING = 240.0  # degrees a second
_OVERVIEWS = {"turning point", "end"}
_PLACINGS = {"set up", "terrain placed", "marker placed"}  # they come in runs, all over the table


class Playhead:
    """A moment in a timeline, with a camera that follows the action unless it is taken."""

    def __init__(self, timeline: Timeline, size: Size) -> None:
        self.timeline, self.size, self.follows = timeline, size, True
        self.index, self._elapsed = 0, timeline.clips[0].seconds
        self.camera = self.whole_table()
        self._pan: tuple[Camera, Camera, float] | None = None  # from, to, and seconds
        self._panned = 0.0
        self._home: Camera | None = None  # whose heading and pitch it goes back to after a turn
        self._frame: tuple[Clip, float, GameFrame] | None = None

    @property
    def clip(self) -> Clip:
        return self.timeline.clips[self.index]

    @property
    def table(self) -> Table:
        """The table as it is once its clip is over."""
        return self.timeline.table(self.clip.after)

    @property
    def is_between(self) -> bool:
        """Whether its clip is over, and the next has not begun."""
        return self._elapsed >= self.clip.seconds

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.timeline.clips) - 1 and self.is_between

    @property
    def is_panning(self) -> bool:
        return self._pan is not None

    @property
    def seconds(self) -> float:
        """The time since the start of the timeline."""
        return self.timeline.times[self.index] - self.clip.seconds + self._elapsed

    @property
    def progress(self) -> float:
        """How far its clip's motion has got, from 0 to 1."""
        clip = self.clip
        return progress_of(clip, self._elapsed / clip.seconds) if clip.seconds else 1.0

    @property
    def frame(self) -> GameFrame:
        """What is shown now: the same object for as long as nothing moves."""
        if not self._frame or self._frame[:2] != (self.clip, self.progress):
            self._frame = (
                self.clip,
                self.progress,
                frame_of(self.timeline, self.clip, self.progress),
            )
        return self._frame[2]

    @property
    def is_on_whole_table(self) -> bool:
        return self.camera is self._whole

    def whole_table(self) -> Camera:
        """A camera that shows the whole table."""
        self._whole = camera_for(CameraView.ORBIT, self.table, None, self.size)
        return self._whole

    def take_camera(self, camera: Camera) -> None:
        """Uses the viewer's own camera, and stops following."""
        self.camera, self.follows, self._pan = camera, False, None
        self._home = None

    def pan_to(self, camera: Camera, seconds: float = _PAN) -> None:
        """Starts the camera moving to another."""
        self._pan = None if camera is self.camera else (self.camera, camera, seconds)
        self._panned, self._home = 0.0, None

    def look_at(self, points: Floats | None, closer: bool = True, turns: bool = False) -> None:
        """If it is following, pans to show the (n, 3) points; with none, the whole table.

        If it `turns`, it goes round whatever hides them.
        """
        if not self.follows:
            return
        # On a big table, moves are longer and there is more round them that matters.
        is_big = self.table.board[0] > BIG_BOARD
        if points is not None:
            home, scale = self._home or self.camera, 1 + 0.9 * is_big
            terms = self.size, closer, scale, home, self.table.board
            wanted = cameras.following(self.camera, points, *terms)
            if (
                not is_big
                or wanted is self.camera
                or wanted.distance
                < camera_for(CameraView.ORBIT, self.table, None, self.size).distance
            ):
                if turns:
                    wanted = cameras.unobstructed(self.table, points, wanted, self.size)
                swing = abs((wanted.heading - self.camera.heading + 180) % 360 - 180)
                self.pan_to(wanted, _PAN + swing / _SWING)
                self._home = home
                return
        if not self.is_on_whole_table:
            self.pan_to(self.whole_table())

    def _aim_at(self, clip: Clip) -> bool:
        """False if it has no place of its own."""
        kinds = {event.kind for event in clip.events}
        if clip.cue and clip.cue.camera:
            if clip.cue.camera != cameras.numbers_of(self.camera):
                self.pan_to(cameras.camera_of(clip.cue.camera), _AUTHORED_PAN)
        elif kinds & _OVERVIEWS:
            self.look_at(None)
        elif (points := focus_of(self.timeline, clip)) is not None:
            self.look_at(points, closer=not kinds & _PLACINGS, turns=bool(clip.rolls.pair))
        else:
            return False
        return True

    def aim(self) -> None:
        """If it is following, pans to the latest clip that has a place."""
        earlier = (self.timeline.clips[index] for index in range(self.index, -1, -1))
        if self.follows and not any(map(self._aim_at, earlier)):
            self.look_at(None)

    def jump(self, index: int, aim: bool = True) -> None:
        """Goes to the end of a clip."""
        self.index = min(max(index, 0), len(self.timeline.clips) - 1)
        self._elapsed, self._pan = self.clip.seconds, None
        if aim:
            self.aim()
            self.pan(_AUTHORED_PAN)

    def restart(self, index: int) -> None:
        """Goes to the start of a clip."""
        self.jump(index)
        self._elapsed = 0.0

    def pan(self, seconds: float) -> float:
        """Move the camera on. Gives the seconds that are left over."""
        if self._pan is None:
            return seconds
        (start, end, whole), self._panned = self._pan, self._panned + seconds
        self.camera = cameras.between(start, end, self._panned / whole)
        self._pan = None if self._panned >= whole else self._pan
        return max(self._panned - whole, 0.0)

    def advance(self, seconds: float, last: int | None = None) -> bool:
        """Play on, up to the end of the `last` clip. False once it is there."""
        last = len(self.timeline.clips) - 1 if last is None else last
        while True:
            # The action waits for the camera; a caption is read while it moves.
            left = self.pan(seconds)
            seconds = seconds if self.clip.cue else left
            wanted = self.clip.seconds - self._elapsed
            if seconds < wanted or self._pan:
                self._elapsed = min(self._elapsed + seconds, self.clip.seconds)
                return True
            self._elapsed, seconds = self.clip.seconds, seconds - wanted
            if self.index >= last:
                return False
            self.index, self._elapsed = self.index + 1, 0.0
            if self.follows and not self.clip.is_rest:
                self._aim_at(self.clip)
