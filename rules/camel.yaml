name: camel
description: Camel. Leaps three squares one way and one the other.
board: 8x8
moves:
  # Both numbers are odd, so it never leaves its colour.
  - offset: [-3, 1]
    symmetry: all
