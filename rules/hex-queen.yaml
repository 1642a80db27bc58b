name: hex-queen
description: Queen on hexagons. A rook and a bishop in one.
hex: odd-r
board: 11x11
betza: Q
