"""The rules of the games. Nothing here reads, prints or draws, and randomness is handed in.

Internal: the public names are those in `guesser.__all__`.
"""
