name: giraffe
description: Giraffe. Leaps four squares one way and one the other.
board: 8x8
moves:
  # "all" turns and mirrors the leap into eight.
  - offset: [-4, 1]
    symmetry: all
