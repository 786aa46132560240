"""Other boards, whose callers play here by rlogin. See docs/boards.md."""
