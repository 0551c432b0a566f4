"""Servers, browsers and drivers that the tests and the benchmark share."""
