"""A SCORM 1.2 package. It carries the single file, since platforms may not know .wasm or .mjs."""

import io
import zipfile
from html import escape

_MANIFEST = """\
<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="guesser" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def scorm_package(page: str, title: str) -> bytes:
    """Return the zip that holds this page."""
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("imsmanifest.xml", _MANIFEST.format(title=escape(title)))
        archive.writestr("index.html", page)
    return package.getvalue()
