"""Learn which contexts flip a sentiment word, and score text with those rules."""
