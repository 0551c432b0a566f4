"""What PyScript runs once Python has loaded."""

from guesser.ui.dom.app import start

await start()  # type: ignore[top-level-await]
