"""The things on screen, and the animations that move them."""
