"""The ways to talk to the bot. Each escapes a reply for its own medium."""
