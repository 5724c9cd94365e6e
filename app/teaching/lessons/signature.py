"""The signature of a page that a lesson can be taught on."""

from app.address.query import Query
from app.address.refusal import Refusal
from app.address.signature import Made, Signature
from app.teaching.lessons.ready import STEPS

# The teacher may change these parameters and still be in the lesson.
FREE_IN_A_LESSON = set(
    "lesson title seed shuffle move at moving trials atleast atmost revealed answer panel style "
    "colors absent late size groups table rank suit".split()
)


class LessonSignature(Signature[Made]):
    """It keeps `lesson` only while the rest of the address is still that lesson's."""

    def read(self, query: Query) -> Made:
        made = super().read(query)
        if changes := self.leaving_the_lesson(made):
            return super().read({**query, **changes})
        return made

    def leaving_the_lesson(self, made: Made) -> Query:
        """If the teacher has changed what a lesson is about, drop its words and its marks."""
        step = getattr(made, "lesson", None)
        if step is None:
            return {}
        if step not in STEPS:
            return {"lesson": []}
        try:
            scripted = super().read(STEPS[step].settings)
        except Refusal:  # It is a lesson for another page.
            return {"lesson": []}
        keys = {parameter.key for parameter in self.parameters}
        alike = {key for key in keys if getattr(made, key) == getattr(scripted, key)}
        if keys - alike <= FREE_IN_A_LESSON:
            return {}
        return dict.fromkeys(["lesson", *alike.intersection(["title", "atleast", "atmost"])], ())
