name: janggi-general
description: Janggi general. One step along the lines of its own palace.
board: 10x9
zones:
  # Zones are given for the side at the bottom; --side black turns them round.
  palace: [[7, 3, 9, 5]]  # a rectangle, by two corners
  palace-lines: [[7, 3], [7, 5], [8, 4], [9, 3], [9, 5]]
symmetry: rotate
moves:
  - {offset: [-1, 0], within: palace}
  - {offset: [-1, 1], within: palace-lines}
