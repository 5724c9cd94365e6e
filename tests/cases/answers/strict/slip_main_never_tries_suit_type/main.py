from cards import *

tests = [
    (2, "d"),
    (11, "c"),
    (1, "h"),  # fine
    (7.0, "h"),  # rank not an int
    ("c", 7),  # suit not a string
    (14, "s"),  # rank too high
    (8, "b"),  # no such suit
]

i = 0
while i < len(tests):
    try:
        c = Card(tests[i][0], tests[i][1])
        print("%s: %d" % (c, c.bjValue()))
    except TypeError as te:
        print("caught TypeError -", te)
    except ValueError as ve:
        print("caught ValueError -", ve)
    i += 1
print("done")
