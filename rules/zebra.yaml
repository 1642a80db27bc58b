name: zebra
description: Zebra. Leaps three squares one way and two the other.
board: 8x8
moves:
  # It lands where the Janggi elephant does, but nothing blocks it.
  - offset: [-3, 2]
    symmetry: all
