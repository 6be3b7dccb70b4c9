"""MLIR for Python, without LLVM."""

from ._core import Attribute as Attribute
from ._core import Attributes as Attributes
from ._core import Block as Block
from ._core import BlockArgument as BlockArgument
from ._core import Builder as Builder
from ._core import Context as Context
from ._core import DenseElementsAttr as DenseElementsAttr
from ._core import DenseResourceElementsAttr as DenseResourceElementsAttr
from ._core import ElementsAttr as ElementsAttr
from ._core import ListView as ListView
from ._core import Module as Module
from ._core import Operation as Operation
from ._core import OpResult as OpResult
from ._core import Properties as Properties
from ._core import Region as Region
from ._core import Symbols as Symbols
from ._core import Type as Type
from ._core import Use as Use
from ._core import Value as Value
from ._core import Walk as Walk
from ._core import __version__ as __version__
from ._core import load as load
from ._core import parse as parse
from ._core import parse_attribute as parse_attribute
from ._core import parse_type as parse_type

# The modules whose `__all__` is served from here, the quickest to import first. Each loads when a name is first missed.
_AREAS = (
    "_errors",
    "_types",
    "_attributes",
    "_locations",
    "_elements",
    "_affine",
    "_bytecode",
    "_syntax",
    "_rewrite",
    "_define",
    "_conversion",
    "_inspect",
    "_batch",
)


class _StandIn(Operation):
    """The base of the class that an op of a bundled dialect has until the dialect's own classes are imported.

    That import is slower than many whole scripts, so it waits until someone needs it. A stand-in then becomes a
    subclass of the real class, so `isinstance` and `match` work for ops that were fetched earlier. This class is here
    because even importing a module of its own takes longer than opening one function of a file.
    """

    def __getattr__(self, name: str) -> object:
        if not name.startswith("_"):
            _import_dialect_of(self)
        return object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        _import_dialect_of(self)
        super(_StandIn if isinstance(self, _StandIn) else type(self), self).__setattr__(name, value)

    def __dir__(self) -> list[str]:
        _import_dialect_of(self)
        return list(object.__dir__(self))

    @classmethod
    def _adopt(cls, real: type) -> None:
        cls.__bases__ = (real,)
        cls.__name__ = cls.__qualname__ = real.__name__
        cls.__module__, cls.__doc__ = real.__module__, real.__doc__


def _import_dialect_of(op: Operation) -> None:
    __import__(f"mlirite.dialects.{op.OPERATION_NAME.partition('.')[0]}")


TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._affine import *  # noqa: F403
    from ._attributes import *  # noqa: F403
    from ._batch import *  # noqa: F403
    from ._bytecode import *  # noqa: F403
    from ._conversion import *  # noqa: F403
    from ._define import *  # noqa: F403
    from ._elements import *  # noqa: F403
    from ._errors import *  # noqa: F403
    from ._inspect import *  # noqa: F403
    from ._locations import *  # noqa: F403
    from ._rewrite import *  # noqa: F403
    from ._syntax import *  # noqa: F403
    from ._types import *  # noqa: F403
else:
    _NATIVE = [name for name in globals() if not name.startswith("_") and name != "TYPE_CHECKING"]

    def _import(name):
        return __import__(f"{__name__}.{name}", fromlist=["__name__"])

    def _is_submodule(name):
        import os

        path = os.path.join(os.path.dirname(__file__), name)
        return name.islower() and (os.path.isdir(path) or os.path.isfile(f"{path}.py"))

    def __getattr__(name):
        if name == "__all__":
            return sorted({*_NATIVE, *(public for area in _AREAS for public in _import(area).__all__)})
        if not name.startswith("_"):
            if _is_submodule(name):
                return _import(name)
            for area in map(_import, _AREAS):
                if name in getattr(area, "__all__", ()):
                    globals()[name] = value = getattr(area, name)
                    return value
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")

    def __dir__():
        return [*__getattr__("__all__"), "__version__"]


del TYPE_CHECKING
