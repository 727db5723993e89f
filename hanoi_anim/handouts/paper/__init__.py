"""The worksheet and pictures of positions, typeset with Typst."""
