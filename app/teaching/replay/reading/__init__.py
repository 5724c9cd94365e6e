"""Reading a running program's objects, to tell which are cards and what holds them."""
