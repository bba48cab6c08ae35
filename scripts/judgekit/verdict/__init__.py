"""From runs to verdicts, and from verdicts to scores."""
