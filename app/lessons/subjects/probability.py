"""Counting, chance, the long run and evidence."""

from app.lessons.lesson import Lesson, LessonQuestion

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
                does="At each question, let them count, and then press Reveal.",
            ),
            LessonQuestion("How many are face cards?", "12 of 52.", sets="event=face+cards"),
            LessonQuestion(
                "How many are a heart or a face card?",
                "22, and not 25, since three cards are both.",
                sets="event=a+heart+or+a+face+card",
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
                does="At each question, press O or Reveal for the answer.",
            ),
            LessonQuestion(
                "We draw one card. What is the chance of an ace now, and why?",
                "3/51. There is one ace fewer, and one card fewer.",
                does="Press Page Down once.",
            ),
            LessonQuestion(
                "We shuffle the ace back in. What is the chance now?",
                "4/52 again. That is drawing with replacement.",
                does="Click the ace. Then choose More, and Return pile.",
            ),
            LessonQuestion(
                "What is the chance of two aces in a row?",
                "4/52 × 3/51, which is 1/221.",
                sets="event=2+cards:+all+are+aces",
            ),
            LessonQuestion(
                "Someone peeks, and says that it is no face card. Is an ace likelier?",
                "Yes. It is 4/40, since only 40 cards are still possible.",
                sets="event=1+card:+card+1+is+an+ace;+given+card+1+is+not+a+face+card",
            ),
        ],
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
                does="At each question, press O or Reveal. Page Down would draw a card.",
            ),
            LessonQuestion(
                "Which is easier to count: hands with an ace, or hands with none?",
                "Those with none. So the chance is 1 − C(48, 5)/C(52, 5), or about 34.1%.",
                sets="event=5+cards:+at+least+1+is+an+ace",
            ),
            LessonQuestion(
                "In how many ways can a hand be three kings and two aces?",
                "C(4, 3) × C(4, 2), which is 24.",
                sets="event=5+cards:+exactly+3+are+kings;+exactly+2+are+aces",
            ),
        ],
    ),
    Lesson(
        "The long run",
        "/trials?n=1&event=hearts&trials=0&atleast=1&atmost=1&answer=hidden",
        "One card is drawn from a full deck, again and again.",
        [
            LessonQuestion(
                "After a run with no hearts, is a heart due?",
                "No. Each trial has a full deck, so its chance is always 1/4.",
                does="Press Page Down ten times, for a trial each.",
            ),
            LessonQuestion(
                "Where is the share of hearts heading?",
                "To 25%. The line swings at first, and then settles.",
                does="Add 100, and then 1,000. Press Reveal.",
            ),
            LessonQuestion(
                "Is the count of hearts closer to a quarter now, or only the share?",
                "Usually only the share. The count drifts off, but slower than the trials grow.",
            ),
        ],
    ),
    Lesson(
        "Rare hands",
        "/trials?n=5&score=poker&trials=0&answer=hidden",
        "Five cards are dealt from a full deck, again and again, and each poker hand is counted.",
        [
            LessonQuestion(
                "Of 100 hands, how many will have a pair? How many will have nothing?",
                "About 42 and 50.",
                does="Collect guesses, and add 100.",
            ),
            LessonQuestion(
                "Why does a flush beat a straight?",
                "It is rarer: about 0.197% against 0.392%.",
                does="Add some thousands, and press Reveal.",
            ),
            LessonQuestion(
                "How long would we wait for a straight flush?", "64,974 hands, on average."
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
                does="Add a few trials, and then 1,000.",
            ),
            LessonQuestion(
                "With 10 cards in each hand, what stays and what changes?",
                "The mean stays at 7. The standard deviation falls from 2.65 to 1.18.",
                does="Collect guesses. Then add 1,000, and press Reveal.",
                sets="n=10&trials=0",
            ),
            LessonQuestion(
                "One card's SD is 3.74. What is it divided by, for the mean of 30?",
                "By the square root of 30, which gives 0.68.",
                does="Add 1,000, and press Reveal.",
                sets="n=30&trials=0",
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
                does="Press Page Down for one card at a time. Note when half the hands are up.",
            ),
            LessonQuestion(
                "If the deck is fair, what is the chance of so many reds in a row?",
                "About 11.8% for three, 5.52% for four, 2.53% for five and 1.14% for six. That "
                "is the p-value.",
            ),
            LessonQuestion(
                "Have we proved that the deck is unfair?",
                "No. A fair deck gives five reds about once in 40 times, so we may be wrong.",
                does="Take a vote, and press Reveal the deck.",
            ),
        ],
    ),
    Lesson(
        "Randomization test",
        "/trials?n=24&mix=35+red,+13+black&event=red&trials=0&atleast=21&answer=hidden"
        "&title=35+of+48+applicants+were+chosen,+and+21+of+them+came+from+one+group+of+24",
        "Of 48 applicants, 35 were chosen: 21 of the 24 in one group, and 14 of the 24 in the "
        "other. A red card is someone chosen. If the group made no difference, the first group "
        "is like 24 cards from a shuffled deck.",
        [
            LessonQuestion(
                "Red is chosen. By luck alone, how many of 24 cards would be red?",
                "17.5 on average, which is half of 35.",
                does="Press Page Down for a few trials.",
            ),
            LessonQuestion(
                "How often does luck alone give 21 or more?",
                "About 2.45% of the time.",
                does="Add 1,000, and press Reveal.",
            ),
            LessonQuestion(
                "Would 14 or less have surprised us as much? Is it luck?",
                "Yes, since the other group would then have 21. Both tails make about 4.90%.",
                sets="atmost=14",
            ),
        ],
    ),
]
