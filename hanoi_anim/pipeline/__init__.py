"""A render from end to end: plan, speak, draw, write. It never imports Manim: workers do."""
