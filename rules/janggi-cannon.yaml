name: janggi-cannon
description: Janggi cannon. Always jumps one piece, and never jumps or takes a cannon.
board: 10x9
zones:
  # The corners and centres of both palaces, which their diagonals join.
  palace-lines: [[0, 3], [0, 5], [1, 4], [2, 3], [2, 5], [7, 3], [7, 5], [8, 4], [9, 3], [9, 5]]
symmetry: rotate
moves:
  # The labels are those that a cannon may have on a board or in a FEN.
  - {offset: [-1, 0], hop: cannon, never_over: cC포包, never_takes: cC포包}
  # From corner to corner of a palace, over a piece in its centre.
  - offset: [-1, 1]
    hop: cannon
    repeat: 2
    within: palace-lines
    never_over: cC포包
    never_takes: cC포包
