"""Sockets, HTTP and limits. Bytes and JSON stop here."""
