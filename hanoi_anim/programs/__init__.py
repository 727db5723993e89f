"""The Python programs on screen: their text, and their execution step by step."""
