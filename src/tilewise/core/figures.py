"""Numbers as every sentence, table and view words them."""


def percent(share: float, decimals: int = 0) -> str:
    """A share for people to read, which rounds to 0% or 100% only if it is."""
    step = 10.0**-decimals
    shown = min(max(100 * share, step), 100 - step) if 0 < share < 1 else 100 * share
    mark = "<" if shown > 100 * share else ">" if shown < 100 * share else ""
    return f"{mark}{shown:.{decimals}f}%"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
