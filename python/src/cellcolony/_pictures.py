"""Pictures of a world, and pages."""

import html
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cellcolony._jvm import JavaCall, java_class, java_int

PICTURE_SIZE = 512


class Page:
    """A replay or a report: one HTML page that works offline. As a cell's last value, a notebook shows it inline."""

    def __init__(self, html: str) -> None:
        self.html = html

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page to a file."""
        Path(path).write_bytes(self.html.encode())

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles and keys apart from the notebook's.
        attributes = 'title="Cell Colony" sandbox="allow-scripts" style="width: 100%; height: 720px; border: 0"'
        return f'<iframe {attributes} srcdoc="{html.escape(self.html)}"></iframe>'

    def __repr__(self) -> str:
        return f"<Page of {len(self.html):,} characters; keep it with save('NAME.html')>"


def picture_of(world: Any, size: int) -> NDArray[np.uint8]:
    """Takes Java's `WorldView`."""
    with JavaCall():
        pixels = java_class("cli.internal.python.Picture").of(world, java_int("size", size))
    return np.array(pixels).view(np.uint8).reshape(size, size, 3)[..., ::-1].copy()


def checked_render_mode(mode: Any, *allowed: str) -> str | None:
    if mode is not None and mode not in allowed:
        raise TypeError(f"there is no render mode {mode!r}; choose from {', '.join(allowed)}")
    return None if mode is None else str(mode)


class Window:
    """Shows pictures with Matplotlib, and opens with the first."""

    def __init__(self) -> None:
        self._image: Any = None

    def show(self, picture: NDArray[np.uint8]) -> None:
        if self._image is None:
            from matplotlib import pyplot

            figure = pyplot.figure()
            self._image = figure.figimage(picture, resize=True)
            figure.show(warn=False)
        self._image.set_data(picture)
        self._image.figure.canvas.draw_idle()
        self._image.figure.canvas.flush_events()

    def close(self) -> None:
        if self._image is not None:
            from matplotlib import pyplot

            pyplot.close(self._image.figure)
            self._image = None
