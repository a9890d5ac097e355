"""A progress bar, on standard error if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Gives a function to call with what is being done, and the share that is done."""
    from rich import console, markup, progress

    screen = console.Console(stderr=True)
    columns = *progress.Progress.get_default_columns()[:3], progress.TimeElapsedColumn()
    with progress.Progress(
        *columns, console=screen, transient=True, disable=not screen.is_terminal
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda doing, share: bar.update(
            task, description=markup.escape(doing), completed=share, refresh=True
        )
