"""Reads the move lists that students' programs print."""
