{"betza": "mRcpR", "board": "10x9", "moves": [{"offset": [1, 1], "never_takes": ["k", "K"]}]}
