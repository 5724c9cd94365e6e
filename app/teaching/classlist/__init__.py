"""A class list as a teacher types or pastes it, to names."""
