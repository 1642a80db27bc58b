"""What can be drawn."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from pathlib import Path

from ._errors import LimitError, SettingError, UnsupportedError


class Picture(ABC):
    """It can be written in the program's formats, and shows in a notebook."""

    @abstractmethod
    def write(self, format: str) -> bytes:
        """What the program would print in a format such as "json", "svg" or "png"."""

    def text(self) -> str:
        """What the program would print by default."""
        return self.write("text").decode()

    def svg(self) -> str:
        """The picture, as SVG."""
        return self.write("svg").decode()

    def png(self) -> bytes:
        """The picture as PNG, which also serves boards too large for SVG."""
        return self.write("png")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file, in the format that its extension names."""
        extension = Path(path).suffix[1:].lower()
        format = {"txt": "text", "yml": "yaml"}.get(extension, extension)
        Path(path).write_bytes(self.write(format))

    def _try_write(self, format: str) -> bytes | None:
        try:
            return self.write(format)
        except (LimitError, SettingError, UnsupportedError):
            return None

    def _repr_svg_(self) -> str | None:
        picture = self._try_write("svg")
        return picture.decode() if picture else None

    def _repr_png_(self) -> bytes | None:
        return None if self._try_write("svg") else self._try_write("png")
