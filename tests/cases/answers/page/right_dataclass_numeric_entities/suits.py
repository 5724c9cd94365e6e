from collections import namedtuple

Look = namedtuple("Look", "color entity")

LOOKS = {
    "S": Look("black", "&#9824;"),
    "C": Look("black", "&#9827;"),
    "H": Look("red", "&hearts;"),
    "D": Look("red", "&#x2666;"),
}


class BadSuit(Exception):
    pass
