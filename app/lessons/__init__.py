"""What a teacher can teach from: the odds, the Python listing and the card lab."""
