"""Zip files, with no date or system of their own, so that their bytes repeat."""

from collections.abc import Collection, Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes], uncompressed: Collection[str] = ()) -> bytes:
    with ZipFile(saved := BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, ZIP_STORED if name in uncompressed else ZIP_DEFLATED)
    return saved.getvalue()
