name: wazir
description: Wazir. One step straight.
board: 8x8
moves:
  # [rows, columns]: one up. "rotate" adds its three quarter turns.
  - offset: [-1, 0]
    symmetry: rotate
