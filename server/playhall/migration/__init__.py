"""From stored format 1 to format 2. Old data is known here, and nowhere else."""
