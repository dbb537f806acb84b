"""From an operator's files to places, reviews and friends."""
