"""Explanation data to words."""
