name: hex-bishop
description: Bishop on hexagons. It rides the six diagonals.
hex: odd-r
board: 11x11
betza: B
