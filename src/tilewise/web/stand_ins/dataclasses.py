"""`@dataclass(frozen=True, kw_only=True)`, whose fields are whatever keywords it is given."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def dataclass(frozen: bool, kw_only: bool) -> "Any":
    def start(self: "Any", **fields: object) -> None:
        for name, value in fields.items():
            setattr(self, name, value)

    def decorate(cls: "Any") -> "Any":
        cls.__init__ = start
        cls.__eq__ = lambda self, other: type(other) is cls and self.__dict__ == other.__dict__
        return cls

    return decorate
