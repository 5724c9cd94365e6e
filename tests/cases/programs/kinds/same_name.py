# Should see: which `pile` is the global and which is the function's, as boxes do for recursion.
pile = ["AS", "2S", "3S"]


def redeal():
    pile = ["KH", "QH", "JH"]
    input(f"Which of the {len(pile)} cards? ")


redeal()
