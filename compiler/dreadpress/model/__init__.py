"""What the content means: frozen values whose references are resolved and whose spans are kept."""
