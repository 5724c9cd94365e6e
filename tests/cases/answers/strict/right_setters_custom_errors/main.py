from cards import Card

TRIALS = [(12, "h"), (2.5, "h"), (1, "s"), (4, None), (10, "d"), (-3, "c"), (5, "c"), (9, "S")]


def attempt(args):
    try:
        card = Card(*args)
    except (TypeError, ValueError) as problem:
        return "refused", str(problem)
    else:
        return "ok", f"{card} ({card.bjValue()} pts)"


if __name__ == "__main__":
    for number, args in enumerate(TRIALS, 1):
        status, detail = attempt(args)
        print(f"#{number} | {str(args):<11} | {status:<7} | {detail}")
