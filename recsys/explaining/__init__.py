"""Explainers: each returns data, which nlg words."""
