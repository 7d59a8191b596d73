"""The parts of scripts/refresh-docs."""
