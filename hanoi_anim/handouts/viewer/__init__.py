"""A page that steps through one level's solution."""
