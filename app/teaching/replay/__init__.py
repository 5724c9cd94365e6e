"""Record any Python card program line by line, and draw the record as a replay."""
