name: octile
description: Octile mover. A straight step costs 1, and a diagonal step 1.4142. It cuts no corner.
board: 8x8
moves:
  - offset: [-1, 0]
    symmetry: rotate
    cost: 1
  # A diagonal step needs both squares beside it to be clear.
  - offset: [-1, 1]
    blocking: [[-1, 0], [0, 1]]
    symmetry: rotate
    cost: 1.4142
