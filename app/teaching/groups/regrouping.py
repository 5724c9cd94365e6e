"""Groups outlast the setup form, unless the teacher changes something that decides them."""

from dataclasses import replace

from app.common.absent import places_now
from app.teaching.groups.grouping import Grouping


def with_nobody_moved(old: Grouping, new: Grouping) -> Grouping | None:
    """Return the old groups with the new names and looks.

    It is None if the teacher has changed who is there, the size or the seed.
    """
    if new.size_to_show != old.size_to_show or new.seed not in (None, old.seed):
        return None
    places = places_now(old.players, new.players)
    if {places.get(place) for place in old.places_here} != set(new.places_here):
        return None
    # The cards are dealt in the order of the list, so those who are here keep their old order.
    in_old_order = dict(zip(old.places_here, new.places_here, strict=True))
    players = list(new.players)
    for old_place, new_place in in_old_order.items():
        players[new_place] = new.players[places[old_place]]
    late = [in_old_order[place] for place in old.late]
    return replace(
        new,
        players=tuple(players),
        late=tuple(late),
        size=old.size,
        groups=old.groups,
        seed=old.seed,
    )
