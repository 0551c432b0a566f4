"""The two basic games. Nothing here reads, prints or draws, and randomness is handed in."""
