"""Plumbing with nothing of the puzzle in it: errors, files, the cache, Typst, pages."""
