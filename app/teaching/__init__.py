"""What is built on the dealer, with a folder for each thing. The dealer imports none of them."""
