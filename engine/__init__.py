"""Cube Match as pure logic, with no hardware or display. Private: see docs/architecture.md."""
