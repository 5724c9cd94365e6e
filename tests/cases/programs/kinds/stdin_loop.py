# Should see: in the page, a prompt for each line, as with input().
import sys

for line in sys.stdin:
    print(line.strip())
