"""From what a class hands in to each person's marks."""
