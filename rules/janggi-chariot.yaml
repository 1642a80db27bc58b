name: janggi-chariot
description: Janggi chariot. Rides straight, and along the diagonals of a palace.
board: 10x9
zones:
  # The corners and centres of both palaces, which their diagonals join.
  palace-lines: [[0, 3], [0, 5], [1, 4], [2, 3], [2, 5], [7, 3], [7, 5], [8, 4], [9, 3], [9, 5]]
symmetry: rotate  # the default for every move below
moves:
  - {offset: [-1, 0], repeat: unlimited}
  # "within" means that the move begins and ends in the zone.
  - {offset: [-1, 1], repeat: 2, within: palace-lines}
