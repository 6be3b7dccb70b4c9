"""The class of each op of a bundled dialect is one object, whether the op is met or its dialect is imported first.

Importing a dialect takes many times longer than opening one function of a file. So the class of an op that is met first
is only declared. Asking it or its ops for anything that `Operation` lacks imports the dialect, which then completes and
exports that same class.
"""

from ._core import Operation, register_class


def _import_dialect(cls: type) -> None:
    name = type.__getattribute__(cls, "OPERATION_NAME")
    __import__(f"mlirite.dialects.{name.partition('.')[0]}")


class _Complete(type):
    """Python can replace a metaclass only by another that is not built in."""


class _Declared(_Complete):
    def __getattribute__(cls, name: str) -> object:
        _import_dialect(cls)
        return type.__getattribute__(cls, name)

    def __repr__(cls) -> str:
        _import_dialect(cls)
        return type.__repr__(cls)


class _DeclaredOp(Operation):
    def __getattr__(self, name: str) -> object:
        if not name.startswith("_"):
            _import_dialect(type(self))
        return object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        _import_dialect(type(self))
        super(_DeclaredOp if isinstance(self, _DeclaredOp) else type(self), self).__setattr__(name, value)


def declare(name: str) -> type:
    return _Declared(name, (_DeclaredOp,), {"OPERATION_NAME": name})


def define(name: str, written: type) -> type:
    """The class of the bundled op, type or attribute `name`: `written`, or an earlier one that now behaves like it."""
    cls = register_class(name, written)
    if type(cls) is _Declared:
        for member, value in vars(written).items():
            if member not in ("__dict__", "__weakref__"):
                setattr(cls, member, value)
        cls.__name__, cls.__qualname__, cls.__bases__ = written.__name__, written.__qualname__, (written,)
        # Last, since other threads wait for the import until then.
        cls.__class__ = _Complete  # type: ignore[assignment]
    return cls
