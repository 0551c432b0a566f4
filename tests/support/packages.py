"""The files of a SCORM package."""

import io
import zipfile
from functools import cache

from guesser.publish.site import build_file


@cache
def package(settings):
    archive = zipfile.ZipFile(io.BytesIO(build_file("scorm", settings)))
    return {name: archive.read(name) for name in archive.namelist()}
