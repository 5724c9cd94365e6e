"""The card lab, which shows what the Card constructor makes or raises."""
