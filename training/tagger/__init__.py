"""How the shipped opinion tagger is made; docs/tagger.md gives the steps."""
