"""Objects, exceptions, sorting and searching."""

from app.teaching.lessons.lesson import Lesson, LessonQuestion

ROW = "players=Cards&facedown=yes&row=yes&score=none"

LESSONS = [
    Lesson(
        "Python",
        "/deal?panel=python",
        "The panel holds a short program that makes exactly the table on the wall. Each move adds "
        "its own lines.",
        [
            LessonQuestion(
                "Which objects has the program made? Which of them hold others?",
                "A Deck, 52 Cards, two Players and two Hands. A Player holds a Hand, and a Hand "
                "or a Deck holds Cards.",
            ),
            LessonQuestion(
                "Sue is about to draw. What line will appear?",
                "players[1].give_card(deck.deal_card())",
                moves="draw.1",
            ),
            LessonQuestion(
                "Bob plays a card. Is a new Card made?",
                "No. The same object leaves his Hand, and is added to the list called pile.",
                moves="play.0.0",
            ),
            LessonQuestion(
                "Why does everyone who runs this program get the same cards?",
                "The shuffle is given a seed, and the same seed always gives the same order.",
            ),
        ],
    ),
    Lesson(
        "Card lab",
        "/card?rank='c'&suit=7",
        "Card's constructor checks its arguments, and raises an exception for a bad one. The lab "
        "runs it on whatever you type.",
        [
            LessonQuestion(
                "Both arguments are wrong. Why is there only one exception?",
                "The first raise leaves the constructor, so the later checks never run.",
            ),
            LessonQuestion(
                "When is it a TypeError, and when a ValueError?",
                "The wrong type gives a TypeError. The right type with a wrong value gives a "
                "ValueError.",
                does="Take a vote before you click any other example.",
                sets="rank=7&suit='c'",
                moves="rank='7' rank=0",
            ),
            LessonQuestion(
                "Python says that True == 1. Why is this no ace?",
                "A bool is a kind of int, but True here is surely a slip, so Card refuses it.",
                sets="rank=True&suit='h'",
            ),
            LessonQuestion(
                "If the constructor checked nothing, where would this card fail?",
                "Much later, when something looked up the name of rank 14, far from the mistake.",
                sets="rank=14&suit='h'",
            ),
        ],
    ),
    Lesson(
        "Selection sort",
        f"/deal?{ROW}&n=6&only=spades&title=Sort+them,+with+only+two+up+at+a+time",
        "Six cards lie face down, and aces are low. Only two may be face up at a time, since a "
        "computer compares only two things at once.",
        [
            LessonQuestion(
                "How can we find the lowest card?",
                "Keep the lowest so far face up, and compare each other card with it.",
                does="Click the higher card to turn it down again, and turn up the next.",
                moves="show.0.0 show.0.1",
            ),
            LessonQuestion(
                "Where does the lowest go, and what do we do next?",
                "It goes in place 0. Then find the lowest of the rest, for place 1.",
                does="Click its number, and then the 0. Press Hide all, and go on.",
            ),
            LessonQuestion(
                "If we go on to the end, how many looks does the sort take?",
                "A whole sort takes 6 + 5 + 4 + 3 + 2, which is 20 looks, whatever the cards are.",
                does="Ask if they are sure that it is sorted. Then choose More, and Show all.",
            ),
        ],
    ),
    Lesson(
        "Binary search",
        f"/deal?{ROW}&n=15&sorted=rank&title=Is+there+a+9%3F",
        "Fifteen cards lie face down, sorted from the left with aces low.",
        [
            LessonQuestion(
                "If we search from the left, how many looks could it take?",
                "Up to 15. We can stop at the first card that is a 9 or higher.",
            ),
            LessonQuestion(
                "Which one card would tell us most?",
                "The middle one, in place 7. Unless it is a 9, it rules out half of the row.",
                does="Let them choose first. Then click the middle of the half that is left.",
                moves="show.0.7",
            ),
            LessonQuestion(
                "If we keep halving, how many looks could the search take?",
                "Four at most. The cards in doubt go from 15 to 7, 3, 1 and 0.",
            ),
        ],
    ),
]
