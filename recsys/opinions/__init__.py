"""From review text to opinions that hang in an aspect tree."""
