"""Finds the ops that a test looks at."""


def first(module, name):
    return next(op for op in module.walk() if op.name == name)


def op_names(module):
    """The names of all ops inside `module`."""
    return [op.name for op in module.walk()][1:]
