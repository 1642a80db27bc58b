name: shogi-knight
description: Shogi knight. Only the two most forward knight leaps.
board: 9x9
moves:
  # "mirror" adds the move to the left, and no other.
  - offset: [-2, 1]
    symmetry: mirror
