"""From the figures of the runs to tables and a chart."""
