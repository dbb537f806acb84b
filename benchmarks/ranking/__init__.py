"""The models and the ranker beside their peers: `python -m benchmarks.ranking --help`."""
