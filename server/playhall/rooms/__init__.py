"""Seats, hosts, phases, clocks and audiences. docs/architecture.md shows how the parts fit."""
