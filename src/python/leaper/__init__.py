"""Shortest routes, distance maps and tours for any board-game piece.

>>> import leaper
>>> leaper.Search("knight").distance("a1", "h8")
6

A square is (row, column), counted from 0 at the top left, or a name such as "c6".
Settings have the names of the program's options; `leaper.SETTINGS` describes them.
"""

from ._answers import Analysis, Answer, Explanation, Map, Moves, Route, Solution
from ._board import Board
from ._errors import (
    Error,
    FileError,
    InputError,
    InputWarning,
    LimitError,
    PluginError,
    SettingError,
    UnsupportedError,
)
from ._function import Move, Probe
from ._graph import Graph
from ._piece import Piece, game_pieces, pieces
from ._search import Search
from ._setting_types import Settings
from ._settings import SETTINGS, Setting
from ._squares import Square, Squares
from ._table import VERSION as __version__

__all__ = [
    "SETTINGS",
    "Analysis",
    "Answer",
    "Board",
    "Error",
    "Explanation",
    "FileError",
    "Graph",
    "InputError",
    "InputWarning",
    "LimitError",
    "Map",
    "Move",
    "Moves",
    "Piece",
    "PluginError",
    "Probe",
    "Route",
    "Search",
    "Setting",
    "SettingError",
    "Settings",
    "Solution",
    "Square",
    "Squares",
    "UnsupportedError",
    "__version__",
    "game_pieces",
    "pieces",
]
