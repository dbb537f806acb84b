# For plain `rasa shell` beside `rasa run actions`. whybot itself calls the actions in its own process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook

tracker_store:
  type: bot.trackers.WindowTrackerStore
