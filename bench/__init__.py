"""The benchmark. `bench/run --help` tells how to run it."""
