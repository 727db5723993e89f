"""From scenes to encoded frames: Manim's renderer, the workers and the cache."""
