"""Recording a program, line by line, as it runs."""
