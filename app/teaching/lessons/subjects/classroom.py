"""Fair ways to organize a class."""

from app.teaching.lessons.lesson import Lesson, LessonQuestion


def numbered(word: str, count: int) -> str:
    return ",".join(f"{word}+{number}" for number in range(1, count + 1))


LESSONS = [
    Lesson(
        "Random groups",
        f"/groups?players={numbered('Seat', 30)}",
        "Each seat is dealt a card, and those with the same rank work together. New deal makes "
        "other groups. For groups by name, paste your class list into the front page, and press "
        "Make groups.",
        [
            LessonQuestion("Who has your rank?", "All who share a rank are one group."),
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
                moves="show.0.0 show.1.0 show.2.0 show.3.0 show.4.0 show.5.0",
            ),
            LessonQuestion(
                "Is it better to be dealt to first, or last?",
                "Neither. Each team has the same chance of the highest card, which is 1/6.",
            ),
        ],
    ),
]
