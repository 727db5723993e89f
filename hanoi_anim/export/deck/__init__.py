"""The lesson as slides: PowerPoint, PDF or HTML."""
