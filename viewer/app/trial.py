"""Run as a process of its own, to see whether Qt can start: where it can't, it aborts."""

if __name__ == "__main__":
    from PySide6.QtWidgets import QApplication

    QApplication([])
