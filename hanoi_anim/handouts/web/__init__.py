"""What the game and the viewer share: the rules, the board, the words and the buttons."""
