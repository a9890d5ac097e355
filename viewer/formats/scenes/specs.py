"""The schemas of scenes, profiles and models."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from viewer.formats import limits
from viewer.formats.fields import (
    FORMAT,
    LISTED,
    SCENE_FORMAT,
    XY,
    XYZ,
    Colour,
    Damage,
    Facets,
    Length,
    Name,
    Number,
    Position,
    Roll,
    RuleTexts,
    Size,
    Sizes,
    Spec,
    Unit,
    counted,
    member,
    word,
)
from viewer.formats.scenes.calls import CallSpec
from viewer.formats.scenes.card_changes import CardChanges
from viewer.formats.scenes.parts_specs import PartsSpec, TeamHeightSpec
from viewer.formats.scenes.piece_specs import FeatureSpec
from viewer.formats.scenes.shape_specs import ShapeSpec, SphereSpec
from viewer.table.gaps import EDGES
from viewer.table.markers import MarkerKind, Surface
from viewer.table.operatives import Guess, Order, Trait

Traits = Annotated[list[Annotated[Trait, member("trait", Trait)]], LISTED]
Pixel = Annotated[list[Number], Field(min_length=2, max_length=2), counted(2, 2, "[right, down]")]


class HeadSpec(SphereSpec):
    """The ball that a miniature looks from."""

    colour: Colour | None = None
    facets: Facets | None = None


class MiniatureSpec(Spec):
    """A miniature's base, head and body, always in millimetres."""

    base: Sizes = Field(description="A diameter, or [length, width] for an oval.")
    base_height: Size = 3
    facets: Facets | None = None
    colour: Colour | None = None
    parts: PartsSpec | None = Field(None, description="Builds it from the parts kit.")
    head: HeadSpec | None = Field(None, description="It needs one, unless it has `parts`.")
    body: list[ShapeSpec] = []
    as_tall_as: TeamHeightSpec | None = Field(None, description="For one that has no `parts`.")
    estimated: Annotated[list[Annotated[Guess, member("estimate", Guess)]], LISTED] = Field(
        [], description="What is a guess, until an operative gives its own."
    )


class InPhotoSpec(Spec):
    """Where an operative's base is in the scene's photo."""

    pixel: Pixel = Field(description="The middle of the top of the base.")
    spread: Size | None = Field(None, description="The standard error of a rim that was found.")
    foot: Annotated[list[Pixel], Field(max_length=32)] = Field([], description="On its lower rim.")
    top: Annotated[list[Pixel], Field(max_length=32)] = Field([], description="On its upper rim.")


class OperativeSpec(CardChanges):
    """An operative on the table: its figure, side, place and order."""

    name: Name
    side: Name | None = None
    model: Name | None = None
    miniature: Name | None = None
    at: Position
    facing: Number = 0
    order: Annotated[Order, member("order", Order)] = Order.ENGAGE
    traits: Traits = []
    team_rules: Annotated[list[Name], LISTED] = Field(
        [], description="The ploys, items and tokens that bear on sight and are in force for it."
    )
    equipment: Annotated[list[Name], LISTED] = Field([], description="What its side has selected.")
    options: Annotated[list[Name], LISTED] = Field(
        [], description="What its side and it chose for the battle, such as a Mark of Chaos."
    )
    set_aside: bool = False
    apl_change: Annotated[int, Field(ge=-1, le=1)] = 0
    base: Sizes | None = Field(None, description="The real base: a diameter, or [length, width].")
    height: Size | None = Field(None, description="Of the real miniature, base included.")
    head: XYZ | None = Field(None, description="The middle of its head: forward, left and up.")
    doubt: Length | None = Field(None, description="How far out its place may be.")
    taped: Annotated[list[Name], LISTED] = Field(
        [], description="The figures, markers, parts and edges whose distance from it is measured."
    )
    in_photo: InPhotoSpec | None = None


class MarkerSpec(Spec):
    """A marker on the table."""

    name: Name | None = None
    kind: Annotated[MarkerKind, member("kind of marker", MarkerKind)]
    at: Position


class DropZoneSpec(Spec):
    """An oblong in which one side sets up."""

    name: Name
    area: Annotated[list[XY], counted(2, 2, "two opposite corners: [[0, 0], [6, 22]]")]


class HazardSpec(Spec):
    """A hazardous area of the board."""

    area: Annotated[list[XY], Field(min_length=2, description="Its corners, or two opposite ones.")]


class ReadingsSpec(Spec):
    """How the unclear rules of sight are read."""

    head: Annotated[Literal["any", "centre"], word("reading", ["any", "centre"])] = "any"
    facing: Annotated[Literal["rim", "disc"], word("reading", ["rim", "disc"])] = "rim"
    same_level: Annotated[Literal["3d", "top-down"], word("reading", ["3d", "top-down"])] = "3d"
    floor_cover: Annotated[Literal["crossed", "always"], word("reading", ["crossed", "always"])] = (
        "crossed"
    )
    cover_reach: Annotated[Literal["crossing", "part"], word("reading", ["crossing", "part"])] = (
        "crossing"
    )
    zones: Annotated[Literal["round", "upright"], word("reading", ["round", "upright"])] = "round"
    ramparts: bool = True


CoverSave = Literal["none", "normal", "improved"]


class ExpectSpec(Spec):
    """What a ruling should be. It is compared afterwards, and never influences the ruling."""

    visible: bool | None = None
    proven: bool | None = None
    certain: bool | None = None
    distance_mm: Number | None = None
    control_range: bool | None = None
    cover: bool | None = None
    obscured: bool | None = None
    defender_picks: bool | None = None
    valid_target: bool | None = None
    can_shoot: bool | None = None
    accurate: Annotated[int, Field(ge=0, le=2)] | None = None
    cover_save: Annotated[CoverSave, word("cover save", ["none", "normal", "improved"])] | None = (
        None
    )


class QuestionSpec(Spec):
    """Who looks or shoots at what, and with which weapon."""

    shooter: Name = Field(alias="from")
    to: Name = Field(description="An operative, a marker, a feature, feature/part, or 'x, y, z'.")
    weapon: Name | None = None
    weapon_rules: RuleTexts = []
    point: Number | None = Field(None, description="Where on the shooter's base, in degrees.")
    expect: ExpectSpec | None = None


class PhotoPointSpec(Spec):
    """A pixel of the photo, and what it shows: one of `at`, `edge` and `rim`."""

    at: Position | None = Field(None, description="A corner of the board or of terrain.")
    edge: Annotated[str, word("edge", list(EDGES))] | None = Field(
        None, description="Of the board."
    )
    rim: Size | None = Field(None, description="The diameter of a base whose top rim it is on.")
    base: Annotated[int, Field(ge=0)] = Field(0, description="The marks of one rim share this.")
    pixel: Pixel


class PhotoSpec(Spec):
    """A picture of the real table, and where known points are in it."""

    file: Name = Field(description="One of the scene's `files`.")
    focal: Number | None = Field(None, description="The lens's focal length, in pixels.")
    points: Annotated[list[PhotoPointSpec], Field(max_length=limits.MOST_MARKS)] = []


class CardSpec(Spec):
    """A picture of a layout card, to be traced."""

    file: Name = Field(description="One of the scene's `files`.")
    corners: Annotated[
        list[Pixel],
        Field(min_length=4, max_length=4),
        counted(4, 4, "the board's near left, near right, far right and far left corners"),
    ]


Measured = Annotated[
    dict[Name, dict[Name, Size]],
    Field(description="For each piece of a kit, or team, its real sizes by name."),
]


class ProfileFile(Spec):
    """What an event or a player has settled, for any scene."""

    format: Number = FORMAT
    name: Name | None = None
    units: Unit = "in"
    measured: Measured = {}
    readings: ReadingsSpec | None = None


class MadeWithSpec(Spec):
    """A fingerprint of each file that the scene used when it was saved."""

    layouts: dict[str, str] = {}
    pieces: dict[str, str] = {}
    models: dict[str, str] = {}


class SceneFile(Spec):
    """A Sightline scene: a table, and questions about it."""

    latest_format: ClassVar[int] = SCENE_FORMAT

    format: Number = FORMAT
    name: Name | None = None
    notes: str | None = None
    units: Unit = "in"
    killzone: Name | None = None
    board: (
        Annotated[list[Size], Field(min_length=2, max_length=2), counted(2, 2, "[30, 22]")] | None
    ) = None
    terrain: list[FeatureSpec] = []
    open: Annotated[list[Name], LISTED] = Field([], description="Hatchways and breach points.")
    closed: Annotated[list[Name], LISTED] = Field([], description="Those that the layout opens.")
    measured: Measured = {}
    drop_zones: list[DropZoneSpec] = []
    hazards: list[HazardSpec] = []
    surface: Annotated[Surface, member("surface", Surface)] | None = None
    miniatures: dict[str, MiniatureSpec] = {}
    operatives: list[OperativeSpec] = []
    markers: list[MarkerSpec] = []
    readings: ReadingsSpec | None = None
    questions: list[QuestionSpec] = []
    calls: Annotated[list[CallSpec], Field(max_length=limits.MOST_CALLS)] = []
    game: dict[str, Any] | None = Field(None, description="Makes it a scenario: sides and mission.")
    photo: PhotoSpec | None = None
    card: CardSpec | None = None
    uncorrected: Annotated[list[Name], LISTED] = Field(
        [], description="Built-in teams and models that are used in place of the library's copies."
    )
    made_with: MadeWithSpec | None = None
    files: dict[str, str] = Field({}, description="Files inside the scene: zlib, then base64.")


def scene_schema() -> dict[str, Any]:
    """The JSON Schema of a scene as Sightline writes it. The reader forgives more."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | SceneFile.model_json_schema(by_alias=True)


Count = Annotated[int, Field(ge=0)]


class WeaponSpec(Spec):
    """One weapon profile of a datacard."""

    name: Name
    type: Annotated[Literal["ranged", "melee"], word("type of weapon", ["ranged", "melee"])]
    attacks: Count
    hit: Roll
    damage: Damage
    rules: RuleTexts = []


class ModelFile(Spec):
    """A datacard and its miniature; or, for a stand-in, only a name and the miniature."""

    format: Number = FORMAT
    name: Name
    apl: Count | None = None
    move: Length | None = None
    save: Roll | None = None
    wounds: Count | None = None
    keywords: Annotated[list[Name], LISTED] = []
    traits: Traits = []
    abilities: Annotated[list[Name], LISTED] = []
    weapons: list[WeaponSpec] = []
    miniature: MiniatureSpec
