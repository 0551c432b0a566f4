"""What is built on the two games: review, sneaky host, diagnosis, lies and compare. No I/O."""
