"""`whybot test`: Rasa's test stories, and conversations with the real actions."""
