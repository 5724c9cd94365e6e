"""What a heading hints at. It is only ever a hint: the cells below it must agree."""

import re
import unicodedata
from enum import Enum, auto

from app.teaching.classlist.cells import DIGIT, Row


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
    "|fornavn|etunimi|imie|ism|имя|名"
)
LAST = (
    "last|(?:last|sur|family)names?|lname|nachname|famil(?:ienname|i?ya|ia)|nomdefamille|(?:primer)?apellidos?"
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

# The words of a gradebook's own rows. The others may be names, and count only beside these.
SUMMARY = set(
    """points possible maximum minimum average averages avg mean median total totals highest lowest
    date dates due weight weighting category muted count score scores marks deviation stdev out
    students pupils moyenne promedio durchschnitt gemiddelde summe fecha puntos
    平均分 平均""".split()
)
FIRST_NAMES = {"max", "min", "sum"}
QUALIFIERS = FIRST_NAMES | set("group overall of in the standard std de la classe".split())
# The words with which a title or a footer speaks of the list itself.
ABOUT_THE_LIST = set(
    """class list roster register roll attendance student students pupils names number period page
    end printed generated exported updated""".split()
)
ID_HEADING = re.compile(r"\b(?:(?:student|user)?id|number|username)\b", re.IGNORECASE)


def hint_of(cell: str) -> Hint | None:
    if len(cell) > 60 or re.search(r" \w\.?$", cell):  # 'Mark S.' is a name, not 'marks'.
        return None
    words = re.sub(r"\([^()]*\)", "", cell).lower()
    squeezed = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", words))
    return next((hint for hint, matcher in MATCHERS.items() if matcher.fullmatch(squeezed)), None)


def heads_names(cells: list[str]) -> bool:
    """Tell whether a row has a heading for names. 'Last' is also a surname, so it needs 'First'."""
    headings = {
        cell.lower() for cell in cells if not cell[:1].isdigit() and hint_of(cell) in NAMING
    }
    return bool(headings) and headings not in ({"first"}, {"last"})


def is_row_of_headings(cells: list[str]) -> bool:
    hints = list(filter(hint_of, cells))
    return len(hints) > 1 and 2 * len(hints) > len(cells) and heads_names(cells)


def heads_ids(heading: str) -> bool:
    return bool(ID_HEADING.search(heading))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def has_only_list_words(text: str) -> bool:
    words = words_in(text)
    return bool(words) and words <= SUMMARY | QUALIFIERS | ABOUT_THE_LIST


def is_summary(row: Row, name: str) -> bool:
    """Tell whether a row is a list's own, such as 'Class average' or 'Number of students'."""
    words = words_in(name)
    if words == {"test", "student"}:
        return True
    if not has_only_list_words(name):
        return False
    if words & ABOUT_THE_LIST and len(words - FIRST_NAMES) > 1:
        return True
    has_figures = any(map(DIGIT.search, row.cells))
    return has_figures and (words == {"sum"} or bool(words & SUMMARY))
