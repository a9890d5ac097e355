"""The one error that users see, and help with misspelt names."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


class BadInputError(Exception):
    """Input that can't be used. The message names the file, the place and the mend."""


def bad_input(place: str, problem: str) -> BadInputError:
    return BadInputError(f"{place}: {problem}{'' if problem.endswith(('.', '?')) else '.'}")


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Report a `ValueError` as a fault at this place."""
    try:
        yield
    except ValueError as error:
        raise bad_input(place, str(error)) from None


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """A name as it is compared: letter case and stray spaces don't count."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def slug(name: str) -> str:
    """A key or keyword as it is compared: spaces, hyphens and underscores are all one."""
    return re.sub(r"[ _-]+", "_", folded(name))


def unique(name: str, taken: Iterable[str]) -> str:
    """`crate`, then `crate 2`, so that a ruling can say which."""
    used, result, number = {folded(each) for each in taken}, name, 1
    while folded(result) in used:
        number += 1
        result = f"{name} {number}"
    return result


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the likeliest of `known`, or else lists them."""
    by_folded = {folded(option): option for option in known}
    if close := difflib.get_close_matches(folded(name), by_folded, n=1):
        return f"Did you mean '{by_folded[close[0]]}'?"
    options = list(by_folded.values())
    if not options:
        return "There are none: add it first"
    return f"Choose from: {', '.join(options[:24])}{', ...' if len(options) > 24 else ''}"


def look_up(name: str, known: Mapping[str, T], what: str) -> T:
    """The entry with this name in any letter case, or a `ValueError` that says what there is."""
    for key, value in known.items():
        if folded(key) == folded(name):
            return value
    raise ValueError(f"there is no {what} called '{name}'. {suggestion(name, known)}")
