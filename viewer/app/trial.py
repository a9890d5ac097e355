"""Run as a process of its own, to see whether Qt can start: where it can't, it aborts."""

NO_FONTS = 3  # its exit status

if __name__ == "__main__":
    from PySide6.QtGui import QFontInfo
    from PySide6.QtWidgets import QApplication

    application = QApplication([])
    raise SystemExit(0 if QFontInfo(application.font()).family() else NO_FONTS)
