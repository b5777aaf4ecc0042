"""The base of the generated result classes, the client's and the server's."""

import dataclasses
from typing import Any, ClassVar, NoReturn, Self, dataclass_transform


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Part:
    """Each subclass is a frozen dataclass that stores only the fields that it is given.

    Methods made for each class would delay every start, and write all the fields that stay unset.
    """

    _names: ClassVar[dict[str, None]]

    def __init_subclass__(cls) -> None:
        made: Any = dataclasses.dataclass(cls, init=False, eq=False, repr=False, kw_only=True)
        cls._names = dict.fromkeys(field.name for field in dataclasses.fields(made))

    def __init__(self, **fields: Any) -> None:
        if not fields.keys() <= self._names.keys():
            raise TypeError(f"{type(self).__name__} has no {sorted(fields.keys() - self._names)}")
        vars(self).update(fields)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise dataclasses.FrozenInstanceError(f"cannot assign to field {name!r}")

    def changed(self, **fields: Any) -> Self:
        """A copy with these fields. `dataclasses.replace` would write the unset ones too."""
        return type(self)(**self._given() | fields)

    def _given(self) -> dict[str, Any]:
        return vars(self)

    def _by_name(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._names}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._by_name() == other._by_name()

    def __hash__(self) -> int:
        return hash(tuple(self._by_name().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._by_name().items())
        return f"{type(self).__name__}({fields})"
