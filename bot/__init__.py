"""The running program: command line, Rasa agent and channels."""
