"""Saving a scene so that it opens whole from where it is put."""

import os
from pathlib import Path

from viewer.table.errors import BadInputError, bad_input
from viewer.table.files.atomic import write_atomically
from viewer.table.files.bundling import bundle
from viewer.table.files.fingerprints import made_with
from viewer.table.files.specs import SceneFile
from viewer.table.files.writing import text_of
from viewer.table.scene import Scene


def noted(scene: Scene) -> SceneFile:
    """Its spec, noting the content that it uses now. If some has gone, the earlier note stays."""
    try:
        return scene.spec.model_copy(update={"made_with": made_with(scene.source, scene.spec)})
    except (ValueError, BadInputError):
        return scene.spec


def save_scene(scene: Scene, path: str | os.PathLike[str]) -> None:
    """Write `scene.spec`, with every length as it was typed, and a note of the content it uses.

    An unchanged scene keeps its text, comments included; a changed one keeps its opening comment.
    Saved to another folder, it takes inside it the files that it names by their paths.
    """
    target = Path(path)
    if os.path.realpath(target.absolute().parent) == os.path.realpath(scene.source.folder):
        write_atomically(target, text_of(scene, noted(scene)).encode())
        return
    try:
        content = bundle(scene, with_library=False)
    except BadInputError as error:
        if os.path.exists(target):
            raise
        # Its own folder may have gone, and the work must not go with it.
        write_atomically(target, text_of(scene, scene.spec).encode())
        problem = f"it is saved without the files that it names. {error}"
        raise bad_input(str(target), problem) from None
    write_atomically(target, content)


def save_bundle(scene: Scene, path: str | os.PathLike[str]) -> None:
    """Write a scene with its terrain, its meshes and any model of the user's inside it."""
    write_atomically(Path(path), bundle(scene))
