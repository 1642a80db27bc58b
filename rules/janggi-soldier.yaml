name: janggi-soldier
description: Janggi soldier. One step forward or sideways, or forward on a palace diagonal.
board: 10x9
zones:
  # The corners and centres of both palaces, which their diagonals join.
  palace-lines: [[0, 3], [0, 5], [1, 4], [2, 3], [2, 5], [7, 3], [7, 5], [8, 4], [9, 3], [9, 5]]
symmetry: mirror  # left and right, but never backward
moves:
  - offset: [-1, 0]
  - offset: [0, 1]
  - {offset: [-1, 1], within: palace-lines}
