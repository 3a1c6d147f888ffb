"""A store that many nodes share: Redis or Valkey. docs/scaling.md lists its keys."""
