name: shogi-lance
description: Shogi lance. Rides straight forward.
board: 9x9
moves:
  # With no symmetry a move goes one way only. Forward is up, so negative.
  - {offset: [-1, 0], repeat: unlimited}
