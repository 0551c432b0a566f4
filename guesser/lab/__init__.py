"""Tries a student's own `find` on every secret: in the page's sandbox, or for `guesser check`.

Internal: the public names are those in `guesser.__all__`.
"""
