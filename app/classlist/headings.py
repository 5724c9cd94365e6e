"""What a heading hints at. It is only ever a hint: the cells below it must agree."""

import re
import unicodedata
from enum import Enum, auto


class Hint(Enum):
    FIRST = auto()
    LAST = auto()
    NAME = auto()
    PERSON = auto()  # 'Student' may head names or numbers, or be a role beside a name.
    OTHER = auto()


# Each is matched by a whole heading, in lower case and without accents, spaces or punctuation.
WHO = (
    "(?:student|pupil|player|learner|participant|attendee|member|child|eleve|etudiant|alumn[oa]"
    "|estudiante|alun+[oa]|schuler(?:in)?|leerling|elev|ученик|学生|生徒)s?"
)
KIND = f"(?:{WHO}|legal|preferred|full|display|whatis|your)*"
FIRST = (
    "first|(?:first|given|fore|christian)names?|fname|vorname|prenom|voornaam|roepnaam|fornamn"
    "|fornavn|etunimi|imie|имя|名"
)
LAST = (
    "last|(?:last|sur|family)names?|lname|nachname|famil(?:ienname|i?ya|ia)|nomdefamille|apellidos?"
    "|cognome|sobrenome|achternaam|efternamn|e[ft]ternavn|sukunimi|nazwisko|фамилия|姓"
)
NAME = "names?|nom|nombres?|nome|naam|namn|navn|фио|姓名|氏名|名前|이름|성명|الاسم"
PATTERNS = {
    Hint.FIRST: f"{KIND}(?:{FIRST})",
    Hint.LAST: f"{KIND}(?:{LAST})",
    Hint.NAME: f"{KIND}(?:{NAME}|(?:{FIRST})(?:and|et|y)?(?:{LAST}|{NAME})"
    f"|(?:{LAST}|{NAME})(?:and|et|y)?(?:{FIRST}))(?:complet[o]?|(?:of|de[l]?){WHO})?",
    Hint.PERSON: WHO,
    Hint.OTHER: f"(?:{WHO})?(?:e?mail(?:address)?|grades?|scores?|marks|id|number|username)"
    "|\\w+name|class|group|section|role|comments?|notes?",
}
NAMING = (Hint.FIRST, Hint.LAST, Hint.NAME)
MATCHERS = {
    hint: re.compile(unicodedata.normalize("NFKD", pattern)) for hint, pattern in PATTERNS.items()
}

# The words of a gradebook's own rows. One that is also a name counts only beside another.
SUMMARY = set(
    """points possible maximum minimum average averages avg median total totals highest lowest
    date dates due weight weighting category muted count sum score scores deviation stdev out
    moyenne promedio durchschnitt gemiddelde summe 平均分 平均""".split()
)
QUALIFIERS = set(
    "class group overall max min mean mark marks of standard std students de la classe".split()
)


def hint_of(cell: str) -> Hint | None:
    if len(cell) > 60 or re.search(r" \w\.?$", cell):  # 'Mark S.' is a name, not 'marks'.
        return None
    words = re.sub(r"\([^()]*\)", "", cell).lower()
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", words))
    return next((hint for hint, matcher in MATCHERS.items() if matcher.fullmatch(letters)), None)


def is_row_of_headings(cells: list[str]) -> bool:
    hints = [hint for hint in map(hint_of, cells) if hint]
    return len(hints) > 1 and 2 * len(hints) > len(cells) and any(h in NAMING for h in hints)


def is_summary(name: str) -> bool:
    """Tell whether a name is that of a gradebook's own row, such as 'Class average'."""
    words = set(re.findall(r"[^\W\d_]+", name.lower()))
    if words in ({"test", "student"}, {"mean"}):
        return True
    return words <= SUMMARY | QUALIFIERS and bool(
        words & SUMMARY or len(words - {"max", "mark"}) > 1
    )
