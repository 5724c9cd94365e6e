# Should see: boxes named for the objects. Nothing recurses, so no "__init__() at depth" boxes.
class Pack:
    def __init__(self):
        self.cards = ["AS", "KH", "7D"]
        print("packed")


class Seat:
    def __init__(self):
        self.cards = ["2C", "3C"]
        self.pack = Pack()


Seat()
