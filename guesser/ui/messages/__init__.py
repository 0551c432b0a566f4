"""What the games say, in the console and on the page. In English, it is all plain ASCII."""
