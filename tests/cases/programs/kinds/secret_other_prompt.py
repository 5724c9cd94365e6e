# Should see: the typed password nowhere in the replay's file.
def login(name, password):
    return len(password) > 3


hand = ["AS", "KH"]
users = []
print("Enter your password:")
password = input("> ")
login("bob", password)
