"""Turning a phrase from the core into something to show."""


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in it alone."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + "." * (not text.endswith((".", "?")))
