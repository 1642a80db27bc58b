%YAML 1.1
---
Name: 상
Board: [10, 9]
Symmetry: Rotate
Description:
Moves:
  - LEGS: [&up ["−1", 0], &d [-1, -1], *d]
  - legs: [*up, &e [-1, +1], *e]
    hop: none
    only: both
