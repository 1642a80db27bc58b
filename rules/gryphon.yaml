name: gryphon
description: Gryphon. One step diagonally, then rides straight outward.
board: 8x8
symmetry: all  # turns the whole move, "then" included
moves:
  # Only a move's last part lands, so stopping on the diagonal is a move of its own.
  - offset: [-1, 1]
  - offset: [-1, 1]
    then: {offset: [-1, 0], repeat: unlimited}
