"""The core, usable as a library: reviews in, ranked and explained places out."""
