"""What a ruling comes to, for the one who is shot at."""

from enum import IntEnum

from viewer.sight.ruling import Option, Ruling


class Danger(IntEnum):
    """From the safest. A shooter prefers them in the reverse order (SIGHT-Q10)."""

    UNSEEN = 0
    NO_SHOT = 1  # visible, but not a valid target
    COVER_AND_OBSCURED = 2
    OBSCURED = 3
    COVER = 4
    OPEN = 5

    @classmethod
    def of(cls, ruling: Ruling) -> "Danger":
        return cls.of_option(ruling.options[0] if ruling.visible else None)

    @classmethod
    def of_option(cls, best: Option | None) -> "Danger":
        """None is for a target that is not visible."""
        if best is None or not best.valid_target:
            return cls.NO_SHOT if best else cls.UNSEEN
        return cls(cls.OPEN - best.cover - 2 * best.obscured)
