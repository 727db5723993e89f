"""The commands. None imports Manim: only the workers that draw do."""
