"""The puzzle and its solver. Standard library only."""
