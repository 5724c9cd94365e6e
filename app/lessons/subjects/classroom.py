"""Fair ways to organize a class."""

from app.lessons.lesson import Lesson, LessonQuestion


def numbered(word: str, count: int) -> str:
    return ",".join(f"{word}+{number}" for number in range(1, count + 1))


LESSONS = [
    Lesson(
        "Random groups",
        f"/groups?players={numbered('Seat', 30)}",
        "Each seat is dealt a card, and those with the same rank work together. To use names, "
        "press Change setup, paste your class list, and press Make groups. Page Down deals new "
        "groups, and Page Up brings the old ones back.",
        [
            LessonQuestion("Who has your rank?", "Each group of three shares a rank."),
            LessonQuestion(
                "Who has the heart in your group? That person reports back.",
                "With up to 13 groups of up to four, each group has exactly one heart.",
            ),
        ],
    ),
    Lesson(
        "High card",
        f"/deal?players={numbered('Team', 6)}&n=1&only=spades&facedown=yes&best=yes",
        "Each team gets one spade, so there can be no tie. Aces are low.",
        [
            LessonQuestion(
                "Which team goes first?",
                "The one with the highest card, which the wall marks.",
                does="Press Page Down to turn up each card.",
            ),
            LessonQuestion(
                "Is it better to be dealt to first, or last?",
                "Neither. Each team has the same chance of the highest card, which is 1/6.",
            ),
        ],
    ),
]
