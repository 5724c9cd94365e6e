"""Counting, chance, the long run and evidence."""

from app.teaching.lessons.lesson import Lesson, LessonQuestion

NO_HANDS = "players=Class&n=0&score=none"

LESSONS = [
    Lesson(
        "The deck",
        "/deck?event=hearts&answer=hidden",
        "The whole deck is the sample space. An event is some of its cards.",
        [
            LessonQuestion(
                "How many of the cards are hearts?",
                "13 of 52.",
                does="At each question, let them count first.",
                reveals=True,
            ),
            LessonQuestion(
                "How many are face cards?", "12 of 52.", sets="event=face+cards", reveals=True
            ),
            LessonQuestion(
                "How many are a heart or a face card?",
                "22, and not 25, since three cards are both.",
                sets="event=a+heart+or+a+face+card",
                reveals=True,
            ),
        ],
    ),
    Lesson(
        "Live odds",
        f"/deal?{NO_HANDS}&top=AH&panel=odds&event=an+ace&answer=hidden",
        "The chances change as cards are seen. The first card is stacked to be an ace.",
        [
            LessonQuestion(
                "What is the chance of an ace?",
                "4/52, which is 1/13.",
                reveals=True,
            ),
            LessonQuestion(
                "We draw one card. What is the chance of an ace now, and why?",
                "3/51. There is one ace fewer, and one card fewer.",
                moves="draw.0",
                reveals=True,
            ),
            LessonQuestion(
                "We shuffle the ace back in. What is the chance now?",
                "4/52 again. That is drawing with replacement.",
                moves="play.0.0 return",
                reveals=True,
            ),
            LessonQuestion(
                "What is the chance of two aces in a row?",
                "4/52 × 3/51, which is 1/221.",
                sets="event=2+cards:+all+are+aces",
                reveals=True,
            ),
            LessonQuestion(
                "Someone peeks, and says that it is no face card. Is an ace likelier?",
                "Yes. It is 4/40, since only 40 cards are still possible.",
                sets="event=1+card:+card+1+is+an+ace;+given+card+1+is+not+a+face+card",
                reveals=True,
            ),
        ],
        has_own_table=True,
    ),
    Lesson(
        "Whole hands",
        f"/deal?{NO_HANDS}&panel=odds&answer=hidden&event=5+cards:+all+are+diamonds",
        "These exercises count hands. Press Change the question, or New question, to ask any "
        "other from your textbook.",
        [
            LessonQuestion(
                "How many hands of five are all diamonds?",
                "C(13, 5), which is 1,287 of the 2,598,960 hands.",
                reveals=True,
            ),
            LessonQuestion(
                "Which is easier to count: hands with an ace, or hands with none?",
                "Those with none. So the chance is 1 − C(48, 5)/C(52, 5), or about 34.1%.",
                sets="event=5+cards:+at+least+1+is+an+ace",
                reveals=True,
            ),
            LessonQuestion(
                "In how many ways can a hand be three kings and two aces?",
                "C(4, 3) × C(4, 2), which is 24.",
                sets="event=5+cards:+exactly+3+are+kings;+exactly+2+are+aces",
                reveals=True,
            ),
        ],
        has_own_table=True,
    ),
    Lesson(
        "The long run",
        "/trials?n=1&event=hearts&trials=0&atleast=1&atmost=1&answer=hidden",
        "One card is drawn from a full deck, again and again.",
        [
            LessonQuestion(
                "After a run with no hearts, is a heart due?",
                "No. Each trial has a full deck, so its chance never changes.",
                moves="trials=1 trials=2 trials=3 trials=10",
            ),
            LessonQuestion(
                "Where is the share of hearts heading?",
                "To 25%. The line swings at first, and then settles.",
                moves="trials=100 trials=1000",
                reveals=True,
            ),
            LessonQuestion(
                "Is the count of hearts closer to a quarter now, or only the share?",
                "Usually only the share. The count drifts off, but slower than the trials grow.",
                sets="answer=shown",
                moves="trials=10000",
            ),
        ],
    ),
    Lesson(
        "Rare hands",
        "/trials?n=5&score=poker&trials=0&answer=hidden",
        "Five cards are dealt from a full deck, again and again, and each poker hand is counted.",
        [
            LessonQuestion(
                "Which two kinds of hand will come up most often?",
                "High card and pair. Between them they are over nine hands in ten.",
                does="Collect guesses first.",
                moves="trials=1 trials=2 trials=100",
            ),
            LessonQuestion(
                "Why does a flush beat a straight?",
                "It is rarer: about 0.197% against 0.392%.",
                moves="trials=5000",
                reveals=True,
            ),
            LessonQuestion(
                "How long would we wait for a straight flush?",
                "64,974 hands, on average.",
                sets="answer=shown",
            ),
        ],
    ),
    Lesson(
        "Sample means",
        "/trials?n=2&replace=yes&mean=yes&trials=0&answer=hidden",
        "Each trial draws some cards with replacement, and takes their mean. An ace is 1 and a "
        "king is 13. The axis stays the same as the hands grow.",
        [
            LessonQuestion(
                "Every rank is equally likely. Why is a mean of 7 likelier than a mean of 1?",
                "Thirteen pairs of ranks have a mean of 7. Only two aces have a mean of 1.",
                moves="trials=1 trials=2 trials=1000",
                reveals=True,
            ),
            LessonQuestion(
                "With 10 cards in each hand, what stays and what changes?",
                "The mean stays at 7. The standard deviation falls from 2.65 to 1.18.",
                does="Collect guesses first.",
                sets="n=10&trials=0",
                moves="trials=1 trials=1000",
                reveals=True,
            ),
            LessonQuestion(
                "One card's SD is 3.74. What is it divided by, for the mean of 30?",
                "By the square root of 30, which gives 0.683.",
                sets="n=30&trials=0",
                moves="trials=1 trials=1000",
                reveals=True,
            ),
        ],
    ),
    Lesson(
        "Is this game fair",
        "/trials?n=1&values=10+for+faces,+20+for+aces,+-5+for+the+rest&trials=0&answer=hidden",
        "One card is drawn. A face card wins 10, an ace wins 20, and any other card loses 5.",
        [
            LessonQuestion(
                "Faces win 10, aces win 20, and the rest lose 5. Would you play?",
                "A few games cannot tell us. We need the mean gain of a great many.",
                does="Take a vote first.",
                moves="trials=1 trials=2 trials=3 trials=10",
            ),
            LessonQuestion(
                "What does a player gain on average, for each game?",
                "(12 × 10 + 4 × 20 − 36 × 5)/52, which is 5/13. The game favors the player.",
                moves="trials=100 trials=10000",
                reveals=True,
            ),
            LessonQuestion(
                "What should an ace win, to make the game fair?",
                "15, since 12 × 10 + 4 × 15 − 36 × 5 is 0.",
                sets="answer=shown",
                does="After the answer, press Change and try it.",
            ),
        ],
    ),
    Lesson(
        "Waiting for an ace",
        "/trials?event=aces&until=yes&trials=0&answer=hidden",
        "Cards are dealt from a shuffled deck until an ace comes, and the cards are counted.",
        [
            LessonQuestion(
                "Which wait is likeliest: 1 card, 5, or 13?",
                "1 card. Every longer wait needs all the cards before it to miss.",
                does="Collect guesses first.",
                moves="trials=1 trials=2 trials=3 trials=100 trials=5000",
            ),
            LessonQuestion(
                "How long is the wait, on average?",
                "53/5. The aces cut the other 48 cards into five like runs, and the ace adds 1.",
                reveals=True,
            ),
            LessonQuestion(
                "How often is the wait 20 cards or more?",
                "About 15.1% of the time, when all four aces are among the last 33 cards.",
                sets="atleast=20",
                reveals=True,
            ),
        ],
    ),
    Lesson(
        "A rigged deck",
        f"/deal?{NO_HANDS}&mix=52+red&mystery=yes",
        "Every card in this deck is red, but the class does not know that. The address gives it "
        "away, so press F for full screen, and keep the lesson's name to yourself.",
        [
            LessonQuestion(
                "Black wins a prize. Raise your hand when you stop trusting this deck.",
                "Most classes begin to doubt at four or five reds. If a card comes twice, that "
                "is proof.",
                does="Note when half the hands are up.",
                moves="draw.0 draw.0 draw.0 draw.0 draw.0",
            ),
            LessonQuestion(
                "If the deck is fair, what is the chance of five reds in a row?",
                "About 2.53%. That is the p-value.",
                does="It is 11.8% for three reds, 5.52% for four and 1.14% for six.",
            ),
            LessonQuestion(
                "Do five reds prove that the deck is unfair?",
                "No. A fair deck gives five reds about once in 40 times, so we may be wrong.",
            ),
            LessonQuestion(
                "What do you think is in the deck?",
                "Nothing but red cards.",
                does="Take a vote before the deck is revealed.",
                moves="revealed=deck",
            ),
        ],
    ),
    Lesson(
        "Randomization test",
        "/trials?n=24&mix=35+red,+13+black&event=red&trials=0&answer=hidden"
        "&title=35+of+48+applicants+were+chosen,+and+21+of+them+came+from+one+group+of+24",
        "Of 48 applicants, 35 were chosen: 21 of the 24 in one group, and 14 of the 24 in the "
        "other. A red card is someone chosen. If the group made no difference, the first group "
        "is like 24 cards from a shuffled deck.",
        [
            LessonQuestion(
                "Red is chosen. By luck alone, how many of 24 cards would be red?",
                "17.5 on average, which is half of 35.",
                moves="trials=1 trials=2 trials=100",
                reveals=True,
            ),
            LessonQuestion(
                "How often does luck alone give 21 or more?",
                "About 2.45% of the time.",
                sets="atleast=21",
                moves="trials=1000",
                reveals=True,
            ),
            LessonQuestion(
                "How often would luck alone favor either group so much?",
                "About 4.90% of the time, since 14 or less gives the other group 21 or more.",
                sets="atmost=14",
                reveals=True,
            ),
        ],
    ),
]
