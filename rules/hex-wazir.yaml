name: hex-wazir
description: Wazir on hexagons. One step to any of the six neighbours.
hex: odd-r
board: 11x11
betza: W
