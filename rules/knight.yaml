name: knight
description: Chess knight. Leaps two squares one way and one the other.
board: 8x8
moves:
  # [rows, columns]: two up and one right. Nothing blocks a plain offset.
  - offset: [-2, 1]
    symmetry: all
