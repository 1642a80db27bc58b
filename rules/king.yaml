name: king
description: Chess king. One step in any direction.
board: 8x8
symmetry: rotate  # each move below, in its four quarter turns
moves:
  - offset: [-1, 0]
  - offset: [-1, 1]
