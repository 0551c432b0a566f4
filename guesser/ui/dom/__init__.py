"""The DOM adapter: it stands where the console has input and print. Only this touches PyScript."""
