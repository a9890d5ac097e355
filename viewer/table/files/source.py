"""YAML as people save it, read into plain lists, dicts and text, with the line of everything.

Every value stays text until the schema says what it is, so an operative may be called `No` or
`007`. Tags are ignored: loading never runs code.
"""

import base64
import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from viewer.table.errors import BadInputError, bad_input, slug

Place = tuple[str | int, ...]

MAX_BYTES = 100_000_000  # a scene may have meshes inside it
MAX_DEPTH = 32
MAX_VALUES = 500_000  # with aliases written out
REPORT_LINK = 'href="data:application/yaml;base64,'  # how a report carries its scene

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass
class Source:
    name: str  # as the user gave it
    folder: Path  # where files that it names are looked for
    text: str = ""
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    packed: Mapping[str, str] = field(default_factory=dict)  # files inside the scene

    def error(self, place: Place, problem: str) -> BadInputError:
        key = tuple(slug(step) if isinstance(step, str) else step for step in place)
        while key and key not in self.lines:
            key = key[:-1]
        where = "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in place).lstrip(".")
        return self.error_at(self.lines.get(key), f"{where}: {problem}" if where else problem)

    def error_at(self, line: int | None, problem: str) -> BadInputError:
        return bad_input(f"{self.name}, line {line}" if line else self.name, problem)

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Report a `ValueError` as a fault at this place in the file."""
        try:
            yield
        except ValueError as error:
            raise self.error(place, str(error)) from None


def read_file(path: Path, name: str, what: str) -> bytes:
    """Up to `MAX_BYTES`. `name` is as the user gave it, and `what` is what it ought to be."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        problem = "this is a folder" if path.is_dir() else f"it can't be read: {error.strerror}"
        raise bad_input(name, f"{problem}. Give the path of {what}") from None
    if len(raw) > MAX_BYTES:
        raise bad_input(name, f"it is over {MAX_BYTES // 10**6} MB. Is it really {what}?")
    return raw


def read_source(path: Path, name: str | None = None) -> Source:
    source = Source(name or str(path), path.absolute().parent)
    raw = read_file(path, source.name, "a scene file")
    if path.suffix.lower() in (".html", ".htm"):
        link = re.search(re.escape(REPORT_LINK).encode() + rb"([A-Za-z0-9+/]{4,})", raw)
        if not link:
            raise source.error((), "this page is no Sightline report. Give a scene or a report")
        raw = base64.b64decode(link[1][: len(link[1]) - (len(link[1]) % 4 == 1)] + b"==")
    return parse_source(source, decoded(raw))


def decoded(raw: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding, errors="replace")
    if raw[:2].count(0) == 1:  # UTF-16 with no mark
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def parse_source(source: Source, text: str) -> Source:
    text = re.sub("\r\n?", "\n", text).rstrip("\x1a\0")
    text = re.sub(r"(?m)^```\w*$", "", text)  # copied out of a chat, fence and all
    # Pasting from a web page turns indents into no-break spaces; editors leave tabs at line ends.
    source.text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text.replace("\u00a0", " "))
    try:
        source.data = _Composer(source).document()
    except yaml.YAMLError as error:
        raise _explain(source, error) from None
    if not isinstance(source.data, dict):
        problem = "it is empty" if source.data is None else "it is not a list of keys and values"
        raise source.error_at(1, f"{problem}. Start it with the line 'format: 1'")
    return source


def _explain(source: Source, error: yaml.YAMLError) -> BadInputError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return source.error((), "it is not a text file. Save it as plain text")
    lines = source.text.split("\n")
    line = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r" *\t", lines[line]):
        return source.error_at(line + 1, "this line is indented with a tab. Use spaces")
    mend = "Check the indents, and that each key has a colon and a space after it"
    if error.context_mark and re.search("flow|quoted", error.context or ""):
        line, mend = error.context_mark.line, "Close the bracket or quote that opens on this line"
    return source.error_at(line + 1, f"this is not valid YAML ({error.problem}). {mend}")


class _Composer:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._events: Iterator[Any] = iter(yaml.parse(source.text, Loader=_Loader))
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if found is not None and value is not None:
                    raise self._fault(event, "a second document starts here. Give it its own file")
                found = found if value is None else value
        return found

    def _fault(self, event: Any, problem: str) -> BadInputError:
        return self._source.error_at(_line(event), problem)

    def _value(self, event: Any, place: Place) -> Any:
        self._source.lines.setdefault(place, _line(event))
        if len(place) > MAX_DEPTH:
            raise self._fault(event, f"this is nested over {MAX_DEPTH} deep. Check the brackets")
        before = self._values
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, f"nothing above is marked &{event.anchor}. Add that mark")
            value, size = self._anchors[event.anchor]
            self._values += size
        elif isinstance(event, yaml.ScalarEvent):
            blank = not event.style and event.value in ("", "~", "null")
            value = None if blank else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(place)
        else:
            value = self._mapping(place)
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._fault(event, f"there are over {MAX_VALUES:,} values. Use fewer")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _sequence(self, place: Place) -> list[Any]:
        items: list[Any] = []
        tight = set()  # for each comma between two numbers, whether it has no space after it
        last = None
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, (*place, len(items))))
            if last and isinstance(event, yaml.ScalarEvent) and _both_numbers(last, event):
                tight.add(_only_a_comma_between(last, event))
            last = event if isinstance(event, yaml.ScalarEvent) else None
        if len(tight) == 2 and not any("." in str(item) for item in items):
            raise self._fault(
                event,
                "a comma here may be a decimal comma. In a list write 2.5, not 2,5, "
                "and put a space after each comma between numbers",
            )
        return items

    def _mapping(self, place: Place) -> dict[str, Any]:
        items: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._fault(event, "a key here is not a plain word. Check the brackets")
            here = (*place, slug(event.value))
            if here in self._source.lines:
                first = self._source.lines[here]
                problem = f"'{event.value}' is given twice (first on line {first}). Keep one"
                raise self._fault(event, problem)
            self._source.lines[here] = _line(event)
            value = self._value(next(self._events), here)
            shared = value if isinstance(value, list) else [value]
            if event.value == "<<" and all(isinstance(each, dict) for each in shared):
                merged = {key: item for each in reversed(shared) for key, item in each.items()}
            else:
                items[event.value] = value
        return merged | items


def _line(event: Any) -> int:
    return event.start_mark.line + 1


def _only_a_comma_between(a: Any, b: Any) -> bool:
    return b.start_mark.column == a.end_mark.column + 1


def _both_numbers(a: Any, b: Any) -> bool:
    same_line = a.end_mark.line == b.start_mark.line
    return same_line and all(re.match(r"[-+]?\d", each.value) for each in (a, b))
