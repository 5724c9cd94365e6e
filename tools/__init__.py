"""What the product does not need in order to run."""
