"""Assembles the invented town in data/demo from the YAML files in this folder."""
