"""The game, as one HTML file."""
