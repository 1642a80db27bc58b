name: hex-king
description: King on hexagons. One step to a neighbour, or along a diagonal.
hex: odd-r
board: 11x11
betza: WF
