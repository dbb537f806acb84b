"""The models' training loops, compiled by numba on first use and cached."""
