"""A progress bar, on standard error if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from viewer.cli import terminal


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Gives a function to call with what is being done, and the share that is done."""
    from rich import console, markup, progress

    screen = console.Console(file=terminal.screen())
    if not screen.is_terminal:
        yield lambda doing, share: None
        return
    columns = *progress.Progress.get_default_columns()[:3], progress.TimeElapsedColumn()
    with progress.Progress(
        *columns,
        console=screen,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda doing, share: bar.update(
            task, description=markup.escape(terminal.plain(doing)), completed=share, refresh=True
        )
