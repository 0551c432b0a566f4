"""Every sentence that the games say, for the console and the page alike.

The sentences are plain ASCII, so that any terminal can print them.
"""
