name: nightrider
description: Nightrider. Rides knight leaps in a straight line.
board: 8x8
moves:
  # Any step can repeat. Only the squares where a step ends can stop the ride.
  - {offset: [-2, 1], repeat: unlimited, symmetry: all}
