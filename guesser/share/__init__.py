"""The forms in which an activity is handed out. The page and `guesser build` both use these.

Internal: the public names are those in `guesser.__all__`.
"""
