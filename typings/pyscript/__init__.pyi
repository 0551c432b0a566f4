# PyScript ships no types. These are the names that Guesser uses; JavaScript objects are Any.
from collections.abc import Awaitable
from typing import Any

document: Any
window: Any

def js_import(*urls: str) -> Awaitable[Any]: ...

config: dict[str, Any]
