name: bishop
description: Chess bishop. Rides diagonally.
board: 8x8
moves:
  # "repeat" takes the step again and again, until something is in the way.
  - {offset: [-1, 1], repeat: unlimited, symmetry: rotate}
