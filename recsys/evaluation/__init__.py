"""Measuring the ranker on reviews that it has not seen."""
