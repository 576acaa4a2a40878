"""One grammar for all languages, over the tags of `../tags.py`."""
