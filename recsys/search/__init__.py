"""What a person asks for, and how well each place answers it."""
