"""whybot's Rasa NLU components."""

from bot.patches import switch_off_telemetry

switch_off_telemetry()  # plain `rasa` commands reach whybot's code here first
