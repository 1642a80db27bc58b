name: rook
description: Chess rook. Rides straight.
board: 8x8
moves:
  # "repeat" takes the step again and again, until something is in the way.
  - {offset: [-1, 0], repeat: unlimited, symmetry: rotate}
