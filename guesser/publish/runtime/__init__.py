"""The part of a build that knows PyScript's and Pyodide's insides: see docs/runtime.md."""
