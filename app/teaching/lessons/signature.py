"""The signature of a page that a lesson can be taught on."""

from typing import Any

from app.address.query import Query
from app.address.refusal import Refusal
from app.address.signature import Made, Signature
from app.teaching.lessons.ready import STEPS

# The teacher may change these parameters and still be in the lesson.
FREE_IN_A_LESSON = set(
    "lesson since title seed shuffle move at moving trials atleast atmost revealed answer panel "
    "style colors absent late size groups table rank suit".split()
)


class LessonSignature(Signature[Made]):
    """It keeps `lesson` only while the rest of the address is still that lesson's."""

    def read(self, query: Query) -> Made:
        made = super().read(query)
        if getattr(made, "lesson", None) is None or self.is_in_its_lesson(made):
            return made
        return super().read({**query, "lesson": [], "since": []})

    def is_in_its_lesson(self, made: Any) -> bool:
        """Tell whether the teacher has left alone what the lesson is about."""
        if made.lesson not in STEPS:
            return False
        try:
            scripted: Any = super().read(STEPS[made.lesson].settings)
        except Refusal:  # It is a lesson for another page.
            return False
        keys = {parameter.key for parameter in self.parameters} - FREE_IN_A_LESSON
        changed = {key for key in keys if getattr(made, key) != getattr(scripted, key)}
        is_only_renamed = changed == {"players"} and len(made.players) == len(scripted.players)
        return not changed or is_only_renamed
