"""How large each seat, name and card can be."""
