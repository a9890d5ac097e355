"""What the double-click folder's program runs."""

import multiprocessing
import runpy
import sys

from viewer.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    match sys.argv[1:]:
        # There is no other Python, so the window starts its workers with this program.
        case ["-P", "-m", module] if module.startswith("viewer.app."):
            runpy.run_module(module, run_name="__main__")
        case _:
            main()
