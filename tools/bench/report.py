"""Print each figure beside its target, and remember those that miss."""

missed: list[str] = []


def report(what: str, figure: str, holds: bool) -> None:
    print(f"{'ok' if holds else 'MISS':5}{what}: {figure}", flush=True)
    if not holds:
        missed.append(what)
