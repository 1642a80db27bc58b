name: dabbaba
description: Dabbaba. Leaps two squares straight.
board: 8x8
moves:
  # A plain offset jumps whatever stands between.
  - offset: [-2, 0]
    symmetry: rotate
