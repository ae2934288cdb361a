"""Runs a chapter's cells in the reader's browser, as a notebook would from the top."""
