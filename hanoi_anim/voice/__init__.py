"""Narration: what is said, who says it, and the sound track."""
