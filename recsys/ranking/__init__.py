"""Estimate, filter, rank, diversify: the score as a sum of named signals."""
