"""Turning a phrase from the core into something to show."""


def capital(text: str) -> str:
    """The text with a capital first. Unlike `str.capitalize`, it leaves the names in it alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with a capital first and a full stop last."""
    return capital(text) + "." * (not text.endswith((".", "?")))


def with_article(noun: str) -> str:
    """The noun after "a" or "an", going by its first letter."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def counted(count: int, one: str, several: str) -> str:
    """A small number in words with its noun, such as `two dice`."""
    number = ("no", "one", "two", "three", "four")[count] if 0 <= count <= 4 else count
    return f"{number} {one if count == 1 else several}"
