name: hex-rook
description: Rook on hexagons. It rides in six directions.
hex: odd-r
board: 11x11
betza: R
