"""Writes the types of the settings of both packages, from the library's table.

Install the Python package, and run this at the top of the source tree.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from leaper._table import OPTIONS, keyword_of

NOTICE = "scripts/setting_types.py writes this file from the table of options."
PATH = "str | PathLike[str]"
ENTRIES = (
    "str | Sequence[str] | Mapping[Any, Any]",
    "string | readonly string[] | Record<string, string | number> | "
    "ReadonlyMap<string | number, string | number>",
)
WHOLE = "SupportsIndex", "number | bigint"

# The type in Python and in JavaScript, by the form of a value or the option's name.
TYPES = {
    "": ("bool", "boolean"),
    "N": WHOLE,
    "M": WHOLE,
    "[=N]": ("SupportsIndex", "boolean | number"),
    "SET": ("Squares", "Squares"),
    "RULE": (PATH, "string"),
    "GAME": (PATH, "string"),
    "GOAL": (PATH, "string"),
    "BOARD": (f"{PATH} | Sequence[int]", "string | readonly number[] | Board"),
    "WORDS": ("Hashable", "unknown"),
    "empty": ("str | Sequence[Any]", "string | readonly (string | number)[]"),
    "initial": (
        "str | Sequence[str] | Mapping[Any, Any] | ArrayLike",
        "string | readonly string[] | Record<string, number> | "
        "ReadonlyMap<Squares, number> | Grid<number | null>",
    ),
    "max-cost": ("SupportsFloat", "number"),
    "origin": ("Literal[0, 1]", "0 | 1"),
    "skip": ("int | str | Sequence[int]", "number | string | readonly number[]"),
}
MORE_WORDS = {"side": ["sente", "gote"]}

# Python's classes. None of them may have a name that is also a parameter of its method.
ASKED = {"from", "to", "into", "summary", "format"}
CLASSES: dict[str, tuple[str, Callable[[str, str], bool]]] = {
    "PieceSettings": ("TypedDict", lambda n, makes: makes == "piece" and n != "rule"),
    "SizeSettings": (
        "TypedDict",
        lambda n, makes: n in ("hex", "game", "origin", "notation")
        or (makes == "board" and n not in ("board", "fen", "terrain")),
    ),
    "BoardSettings": ("SizeSettings", lambda n, _: n == "fen"),
    "TextSettings": ("SizeSettings", lambda n, _: n == "terrain"),
    "CommonSettings": (
        "TypedDict",
        lambda n, makes: n not in ASKED | {"piece"} and not makes,
    ),
    "SummarySettings": ("CommonSettings", lambda n, _: n == "summary"),
    "MarkSettings": ("CommonSettings", lambda n, _: n in ("from", "to")),
    "ArrangeSettings": ("CommonSettings", lambda n, _: n in ("from", "piece")),
    "Settings": ("CommonSettings", lambda n, _: n in ASKED | {"piece"}),
    "SearchSettings": (
        "CommonSettings",
        lambda n, makes: n in ASKED or (makes != "" and n != "board"),
    ),
}


def types_of(name: str, row: dict[str, Any]) -> tuple[str, str]:
    if name in TYPES or row["value"] in TYPES:
        return TYPES.get(name) or TYPES[row["value"]]
    if "|" not in row["value"]:
        return ENTRIES if row["repeats"] else ("str", "string")
    words = row["value"].split("|") + MORE_WORDS.get(name, [])
    listed = ", ".join(f'"{word}"' for word in words)
    return f"Literal[{listed}]", " | ".join(f"'{word}'" for word in words)


def python_text() -> str:
    lines = [
        f'"""{NOTICE}"""\n',
        "from __future__ import annotations\n",
        "from collections.abc import Hashable, Mapping, Sequence",
        "from os import PathLike",
        "from typing import Any, Literal, SupportsFloat, SupportsIndex, TypedDict\n",
        "from numpy.typing import ArrayLike\n",
        "from ._squares import Squares",
    ]
    for title, (base, has) in CLASSES.items():
        lines.append(f"\n\nclass {title}({base}, total=False):")
        lines += [
            f"    {keyword_of(name)}: {types_of(name, row)[0]} | None"
            for name, row in OPTIONS.items()
            if has(name, row["makes"])
        ]
    return "\n".join(lines) + "\n"


def javascript_text() -> str:
    def camel_case(text: str) -> str:
        return re.sub("-(.)", lambda match: match[1].upper(), text)

    def property_of(name: str, row: dict[str, Any]) -> str:
        words = re.sub("--([a-z-]+)", lambda m: f"`{camel_case(m[1])}`", row["help"])
        kind = types_of(name, row)[1]
        return f" * @property {{{kind} | null}} [{camel_case(name)}] {words}"

    lines = [
        f"// {NOTICE}\n",
        "/** @import { Grid } from './arrays.mjs' */",
        "/** @import { Board } from './board.mjs' */",
        "/** @import { Squares } from './squares.mjs' */\n",
        "/**",
        " * The program's options in camel case, such as { maxMoves: 3 }.",
        " * @typedef {object} Settings",
        *(property_of(name, row) for name, row in OPTIONS.items()),
        " */\n",
        "export {};",
    ]
    return "\n".join(lines) + "\n"


FILES = {
    "src/python/leaper/_setting_types.py": python_text,
    "src/js/setting_types.mjs": javascript_text,
}

if __name__ == "__main__":
    for path, text_of in FILES.items():
        Path(path).write_text(text_of())
