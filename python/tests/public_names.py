"""What the package offers, one fact on each line."""

import importlib
import inspect
import pkgutil
import re
from collections.abc import Callable, Iterator
from enum import Enum
from typing import is_typeddict

import gymnasium

import cellcolony

REQUIRED = " is required"


def facts() -> set[str]:
    inner = (each.name for each in pkgutil.iter_modules(cellcolony.__path__) if _is_public(each.name))
    found = {f"gymnasium id {name}" for name in gymnasium.registry if name.startswith("CellColony")}
    for module in cellcolony, *(importlib.import_module(f"cellcolony.{name}") for name in inner):
        for name in module.__all__:
            found.update(_of(f"{module.__name__}.{name}", getattr(module, name)))
    observation, info = cellcolony.ColonyEnv().reset(seed=1)
    return found | {f"observation key {key}" for key in observation} | {f"info key {key}" for key in info}


def _of(name: str, thing: object) -> Iterator[str]:
    yield name
    if is_typeddict(thing):
        yield from (f"{name}: keyword {key}" for key in thing.__annotations__)
    elif inspect.isclass(thing) and issubclass(thing, Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in thing)
    elif inspect.isclass(thing):
        yield from _of_class(name, thing)
    elif callable(thing):
        yield from _of_parameters(name, thing)


def _of_class(name: str, cls: type) -> Iterator[str]:
    """Leaves out what other libraries' classes hand down, since that changes with their versions."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("cellcolony")]
    for member in {member for base in own for member in vars(base)}:
        if _is_public(member) or member in ("__init__", "__enter__", "__exit__"):
            yield from _of(f"{name}.{member}", getattr(cls, member))
    if "__init__" in vars(cls):
        source = "".join(map(inspect.getsource, own))
        needs_arguments = any(fact.endswith(REQUIRED) for fact in _of_parameters(name, cls.__init__))
        fields = re.findall(r"self\.(\w+)(?::.*)? = ", source) if needs_arguments else vars(cls())
        yield from (f"{name}.{field}" for field in fields if _is_public(field) and f"self.{field}" in source)
        yield from (f"{name}.{field}" for field in getattr(cls, "__dataclass_fields__", ()))


def _of_parameters(name: str, function: Callable[..., object]) -> Iterator[str]:
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{name}: takes more {'keywords' if parameter.kind is parameter.VAR_KEYWORD else 'arguments'}"
        elif parameter.name != "self":
            if parameter.kind is not parameter.POSITIONAL_ONLY:
                yield f"{name}: keyword {parameter.name}"
            if parameter.kind is not parameter.KEYWORD_ONLY:
                yield f"{name}: {parameter.name} is at position {position}"
            ending = REQUIRED if parameter.default is parameter.empty else f" is by default {parameter.default!r}"
            yield f"{name}: {parameter.name}{ending}"


def _is_public(name: str) -> bool:
    return not name.startswith("_")
