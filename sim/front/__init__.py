"""What a person looks and listens through: the window, sound and films."""
