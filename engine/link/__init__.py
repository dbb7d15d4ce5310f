"""Two devices in one game: frames on the wire, and the protocol above them. See docs/link.md."""
