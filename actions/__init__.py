"""Rasa custom actions. Each turns a tracker into a call on recsys, and the answer into a reply."""
