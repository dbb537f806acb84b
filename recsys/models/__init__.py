"""Recommendation models behind one interface. Importing one is light: only `fit` loads numba or implicit."""
