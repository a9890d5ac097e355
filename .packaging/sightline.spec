# PyInstaller's recipe for a folder that runs with no Python installed. See docs/installing.md.
import shutil
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils import hooks

here = Path(SPECPATH)
root = here.parent
package = root / "viewer"
sys.path.insert(0, str(root))

# Panda3D opens its renderers by name, so no import leads to them.
panda = Path(hooks.get_package_paths("panda3d")[1])
renderers = [
    (str(path), "panda3d")
    for name in ("pandagl", "p3headlessgl", "p3tinydisplay", "p3windisplay")
    for path in panda.glob(f"lib{name}.*")
]
content = [
    (str(path), str(path.parent.relative_to(root)))
    for path in package.rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
content += [(str(panda / "etc"), "panda3d/etc")]
content += [(str(root / each), f"viewer/{each}") for each in ("models", "killzones")]
content += hooks.collect_data_files("trimesh")
content += hooks.copy_metadata("sightline", recursive=True)  # with each dependency's licence

found = Analysis(
    [str(here / "launcher.py")],
    pathex=[str(root)],
    binaries=renderers,
    datas=content,
    hiddenimports=[e for name in ("viewer", "embreex", "av") for e in hooks.collect_submodules(name)],
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "setuptools"],
)
# The system's graphics driver needs the system's own C++ library, which may be newer.
found.binaries = [e for e in found.binaries if not e[0].startswith(("libstdc++", "libgcc_s"))]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="sightline",
    hide_console="hide-early" if sys.platform == "win32" else None,
)
folder = COLLECT(program, found.binaries, found.datas, name="Sightline")
for path in (here / "Read me.txt", root / "LICENSE"):
    shutil.copy(path, folder.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sightline.app",
        version=metadata.version("sightline"),
        info_plist={"LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
