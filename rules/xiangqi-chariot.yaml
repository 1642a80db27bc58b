name: xiangqi-chariot
description: Xiangqi chariot. Rides straight.
board: 10x9
moves:
  # "repeat" takes the step again and again, until something is in the way.
  - {offset: [-1, 0], repeat: unlimited, symmetry: rotate}
