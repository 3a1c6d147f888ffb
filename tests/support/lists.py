"""What a host is told of a list."""

from base64 import b64encode

from playhall.room.list_reader import read_list


def report_on(source, **layout):
    given = (
        {"words_file": b64encode(source).decode()}
        if isinstance(source, bytes)
        else {"words": source}
    )
    return read_list({**given, "words_layout": layout})[1]["words"]
