name: queen
description: Chess queen. Rides straight or diagonally.
board: 8x8
symmetry: rotate  # each move below, in its four quarter turns
moves:
  - {offset: [-1, 0], repeat: unlimited}
  - {offset: [-1, 1], repeat: unlimited}
