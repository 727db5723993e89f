"""Pegs, positions and move lists, to and from text."""
