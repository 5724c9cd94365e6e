"""Games, each with something to think about."""

from app.teaching.lessons.lesson import Lesson, LessonQuestion

LESSONS = [
    Lesson(
        "Bob and Sue",
        "/deal?players=Bob,Sue&n=3",
        "Two players get three cards each. An ace is worth 1 point, a jack 11, a queen 12 and a "
        "king 13.",
        [
            LessonQuestion(
                "Who has more points, and by how many?",
                "The higher score leads. Take the lower from it to find the gap.",
            ),
            LessonQuestion(
                "If each draws one more card, can the lead change?",
                "Only if the gap is under 12, since a king is worth 12 more than an ace.",
                moves="draw.0 draw.1",
            ),
            LessonQuestion(
                "What are the most and the fewest points for three cards?",
                "Three kings make 39, and three aces make 3.",
            ),
        ],
    ),
    Lesson(
        "Blackjack",
        "/deal?players=Bob,Sue,Dealer&n=2&score=blackjack",
        "Each hand tries to get near 21 without passing it. A jack, queen or king counts 10, and "
        "an ace counts 11 or 1.",
        [
            LessonQuestion(
                "Should Bob draw, or stand?",
                "With 11 or less, or an ace that counts 11, no draw goes bust. "
                "Otherwise, from 15, most do.",
                does="Take a vote. If they choose to draw, press Draw beside the name.",
            ),
            LessonQuestion(
                "With 16 and no ace, which cards make a hand go bust?",
                "The 6s to the kings, which are 8 of the 13 ranks.",
                does="Open Odds to see each seat's own chance. After the answer, Page Down draws "
                "for each hand up to 17.",
            ),
        ],
    ),
    Lesson(
        "A bridge deal",
        "/deal?players=North,East,South,West&n=13&score=none",
        "The whole deck is dealt to four players.",
        [
            LessonQuestion(
                "Who has the longest suit?",
                "Once the hands are sorted by suit, it is the longest run of one symbol.",
                does="Let them count first.",
                moves="sort.suit",
            ),
            LessonQuestion(
                "Why must every hand have four or more cards of some suit?",
                "Three of each of the four suits makes only 12 cards, and a hand has 13.",
            ),
        ],
    ),
    Lesson(
        "Poker",
        "/deal?players=Bob,Sue,Ann&n=5&only=9-K,aces&sorted=rank&score=poker&best=yes&answer=hidden",
        "Three hands come from a deck with nothing below a 9, so good hands are common. From the "
        "lowest, they are high card, pair, two pair, three of a kind, straight, flush, full "
        "house, four of a kind and straight flush.",
        [
            LessonQuestion(
                "What is each hand called, and which one wins?",
                "The wall names each hand, and marks the best.",
                does="Take a vote. Press New deal to go again.",
                reveals=True,
            ),
            LessonQuestion(
                "Suppose that two hands both had a pair of kings. "
                "How could a program pick the winner?",
                "Compare their other cards from the highest down. The first difference decides.",
                sets="answer=shown",
            ),
        ],
    ),
    Lesson(
        "Place Value War",
        "/deal?players=Left,Right&n=3&only=2-9&score=none&rounds=yes&moving=yes",
        "Each half of the class gets three digits, and arranges them into a number. The smaller "
        "number wins a point. The deck lasts for five rounds.",
        [
            LessonQuestion(
                "Make your smallest number. Whose is smaller?",
                "The smallest digit goes in the hundreds, since that place is worth most.",
                does="To swap two digits, click one and then the other. Click the winner's star "
                "for a point.",
                moves="sort.rank",
            ),
            LessonQuestion(
                "Which place decided this round?",
                "The hundreds decide, unless they are equal. Then the tens do.",
            ),
            LessonQuestion(
                "In the next round, the larger number wins. What will you change?",
                "Put the largest digit in the hundreds. Swap the digits to try it.",
                moves="round",
            ),
        ],
    ),
    Lesson(
        "Quick War",
        "/deal?players=Left,Right&n=2&only=A-10&rounds=yes&best=yes&answer=hidden",
        "Each half of the class adds its two cards as fast as it can, with an ace as 1. The "
        "higher sum wins the round. The deck lasts for ten rounds.",
        [
            LessonQuestion(
                "Add your cards. Whose sum is higher?",
                "The wall shows both sums, and marks the higher.",
                does="The next round gives the winner its point, so do not click the stars.",
                reveals=True,
            ),
            LessonQuestion(
                "Can you tell who wins without adding?",
                "Set the gap between the higher cards against the gap between the lower.",
                moves="round",
                reveals=True,
            ),
            LessonQuestion(
                "Which sum comes up most often?",
                "11, since the most pairs of cards make it.",
                does="After the answer, Page Down plays the other rounds.",
            ),
        ],
    ),
]
