"""What is made without frames: the game, the worksheet, pictures of positions."""
