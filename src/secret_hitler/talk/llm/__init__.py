"""What a language model is asked about talk, and which of its replies are accepted. No I/O."""
