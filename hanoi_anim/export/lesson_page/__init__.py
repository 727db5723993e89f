"""The web page that plays a lesson video."""
