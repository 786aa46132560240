"""The DOS bridge: the host's end of PORCH.COM, whose source is in dos/."""
