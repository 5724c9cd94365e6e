"""Marking a class's download, and writing the marks and the feedback."""
