"""Writes a new LevelDB database, as one log of one batch. Readers compact it when they open it."""

import struct
from collections.abc import Iterator, Mapping

import google_crc32c

_PIECE = 32_761  # a block of the log, less its header


def database(entries: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each file of the database, by name."""
    puts = (b"\x01" + _string(key.encode()) + _string(value) for key, value in entries.items())
    # After the comparator: the log is number 3, the next file is 4, and the last sequence is 0.
    manifest = b"\x01" + _string(b"leveldb.BytewiseComparator") + bytes([2, 3, 3, 4, 4, 0])
    return {
        "CURRENT": b"MANIFEST-000002\n",
        "MANIFEST-000002": b"".join(_record(manifest)),
        "000003.log": b"".join(_record(struct.pack("<QI", 1, len(entries)) + b"".join(puts))),
    }


def _string(data: bytes) -> bytes:
    length, prefix = len(data), bytearray()
    while length > 0x7F:
        prefix.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*prefix, length]) + data


def _record(payload: bytes) -> Iterator[bytes]:
    for start in range(0, len(payload), _PIECE):
        piece = payload[start : start + _PIECE]
        first, last = start == 0, start + _PIECE >= len(payload)
        kind = 1 if first and last else 2 if first else 4 if last else 3
        crc = google_crc32c.value(bytes([kind]) + piece)
        masked = ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
        yield struct.pack("<IHB", masked, len(piece), kind) + piece
