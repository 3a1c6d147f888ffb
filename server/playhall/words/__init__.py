"""Letters, word files, keyboards and the language packs."""
