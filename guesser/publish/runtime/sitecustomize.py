"""Runs first in the built site's Python, and makes the hundred imports that follow cheaper.

Python's zip importer opens the archive, inflates and unmarshals twice for every module.
precompile.py therefore stores each archive's modules as one table, which is read once. They
then share their strings, and compress better, too.
"""

# Only modules that are built into Python can be imported this early.
import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

TYPE_CHECKING = False  # mypy takes this for true, as it does `typing.TYPE_CHECKING`
if TYPE_CHECKING:
    from types import CodeType

TABLE: "dict[str, CodeType]" = {}  # each module's code, by its name
PUT_OFF = {"_colorize"}  # slow to import, and used only when a traceback is printed


def add_table(archive: str) -> None:
    """Make the modules in an archive's table importable."""
    TABLE.update(marshal.loads(zipimporter(archive).get_data("table")))


class TableImporter:
    """Finds and loads the modules that are in the table."""

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        """Return how to load a module, if it is in the table."""
        if name not in TABLE:
            return None
        file = TABLE[name].co_filename
        is_package = file.endswith("/__init__.py")
        spec = ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave it to Python to make the empty module."""

    def exec_module(self, module: object) -> None:
        """Run a module's code: now, or if it is put off, when it is first asked for something."""
        namespace = vars(module)
        name = namespace["__spec__"].name

        def load_and_get(attribute: str) -> object:
            del namespace["__getattr__"]
            exec(TABLE[name], namespace)
            return getattr(module, attribute)

        if name in PUT_OFF:
            namespace["__getattr__"] = load_and_get
        else:
            exec(TABLE[name], namespace)


gc.disable()  # start-up makes next to no garbage; `guesser.ui.dom.app` turns this on again
add_table(__file__.rpartition("/")[0])  # the archive that this file is in
sys.meta_path.insert(0, TableImporter())
