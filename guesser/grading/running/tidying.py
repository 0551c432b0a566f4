"""Putting Python back as it was, since the page checks a whole class in the same one.

A program's own imports are copies, which it may change at will. This is for what it can reach past
them: packages, classes, `sys.modules`, the environment and the disk.
"""

import gc
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress

_FIXED = 1 << 8  # the flag of a class that cannot be changed, such as int


@contextmanager
def left_as_found() -> Iterator[None]:
    """Work in a scratch folder, and afterwards undo what has been done to modules and classes."""
    modules, environment, path = sys.modules.copy(), os.environ.copy(), sys.path.copy()
    hooks = sys.gettrace(), sys.getprofile()
    spaces = [
        (vars(each), vars(each).copy()) for each in modules.values() if type(each) is type(sys)
    ]
    classes = {each for _, names in spaces for each in names.values() if isinstance(each, type)}
    members = [(each, vars(each).copy()) for each in classes if not each.__flags__ & _FIXED]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        try:
            yield
        finally:
            for space, names in spaces:  # first, as even `len` may be gone
                space.update(names)
            sys.settrace(hooks[0])
            sys.setprofile(hooks[1])
            sys.modules.update(modules)
            sys.path[:] = path
            for name in os.environ.keys() - environment.keys():
                del os.environ[name]
            gc.enable()
            for owner, names in members:
                _restore(owner, names)


def _restore(owner: type, names: dict[str, object]) -> None:
    """Give a class these members, and no others."""
    now = vars(owner)
    changed = [name for name, member in names.items() if now.get(name) is not member]
    for name in [*changed, *now.keys() - names.keys()]:
        with suppress(AttributeError, TypeError):
            if name in names:
                type.__setattr__(owner, name, names[name])
            else:
                type.__delattr__(owner, name)
