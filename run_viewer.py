"""Opens the viewer: the same as the `sightline` command."""

from viewer.cli import main

if __name__ == "__main__":
    main()
