"""The choreography: Manim scenes that read like their storyboard."""
