name: robot
description: Goes up to three squares ahead, or turns left or right on the spot (Baekjoon 1726).
moves:
  # A piece that turns has its offsets as if it faced up.
  - {offset: [-1, 0], repeat: 3}
  - {turn: left, symmetry: mirror}
