"""Card Table deals playing cards onto a classroom wall."""
