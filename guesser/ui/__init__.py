"""Everything between the rules and a person: reading input, wording, console and page.

Internal: the public names are those in `guesser.__all__`.
"""
