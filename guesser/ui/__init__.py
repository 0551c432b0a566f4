"""Everything between the rules and a person: reading input, wording, console and page."""
