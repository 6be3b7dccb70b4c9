"""Classes for ops of a bundled dialect whose own classes are not imported yet.

The import is slower than many whole scripts, so it waits until someone needs it. A stand-in then becomes a subclass
of the real class, so `isinstance` and `match` work for ops that were fetched earlier.
"""

from ._core import Operation


class StandIn(Operation):
    def __getattr__(self, name: str) -> object:
        if not name.startswith("_"):
            _import_dialect(self)
        return object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        _import_dialect(self)
        super(StandIn if isinstance(self, StandIn) else type(self), self).__setattr__(name, value)


def _import_dialect(op: Operation) -> None:
    __import__(f"mlirite.dialects.{op.OPERATION_NAME.partition('.')[0]}")


def _adopt(stand_in: type, real: type) -> None:
    stand_in.__bases__ = (real,)
    stand_in.__name__ = stand_in.__qualname__ = real.__name__
    stand_in.__module__ = real.__module__


def stand_in_for(name: str) -> type:
    members = {"OPERATION_NAME": name, "_adopt": classmethod(_adopt), "__module__": "mlirite"}
    return type("Operation", (StandIn,), members)
