from typing import Any

class Handle:
    edits: list[Any]

def call(
    objects: tuple[object, ...], *arguments: str | bytes
) -> tuple[Handle | None, bytes]: ...
def look(rows: int, columns: int) -> tuple[int, str]: ...
def note_fork() -> None: ...
