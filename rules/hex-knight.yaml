name: hex-knight
description: Gliński's knight, which has twelve leaps.
hex: odd-r
board: 11x11
betza: N
