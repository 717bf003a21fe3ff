"""Word files and workbooks, made from their XML."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx

_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_EXCEL = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method, compresslevel=1) as package:
        for name, part in parts.items():
            package.writestr(name, part)
    return file.getvalue()


def edited(data, name, old, new):
    with ZipFile(BytesIO(data)) as package:
        parts = {each: package.read(each) for each in package.namelist()}
    assert old in parts[name]
    return zipped({**parts, name: parts[name].replace(old, new)})


def word(body, **others):
    """`others` are what parts such as `styles` and `numbering` hold."""
    parts = {"document": f"<w:body>{body}</w:body>", **others}
    return zipped({f"word/{n}.xml": f"<w:{n} {_WORD}>{xml}</w:{n}>" for n, xml in parts.items()})


def paragraph(words, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{words}</w:t></w:r></w:p>"


def xlsx(sheet, copies=1):
    """A workbook that lists this one sheet so many times."""
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    listed = '<sheet name="Sky" sheetId="1" r:id="a"/>' * copies
    return zipped({
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types"><Override PartName="/xl/workbook.xml" ContentType="{kind}"/></Types>',
        "xl/workbook.xml": f'<workbook {_EXCEL} xmlns:r="{_LINK}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Id="a" Type="{_LINK}/worksheet" Target="a.xml"/></Relationships>',
        "xl/a.xml": f"<worksheet {_EXCEL}>{sheet}</worksheet>",
    })  # fmt: skip


def ods(sheets, kind="spreadsheet"):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text", "style", "manifest"))  # fmt: skip
    style = '<style:style style:name="unseen" style:family="table"><style:table-properties table:display="false"/></style:style>'
    body = f"<office:automatic-styles>{style}</office:automatic-styles><office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body>"
    return zipped({
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "META-INF/manifest.xml": f'<manifest:manifest {spaces}><manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/></manifest:manifest>',
        "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
    })  # fmt: skip


def ods_row(*cells, more=""):
    filled = "".join(f"<table:table-cell>{c if '<' in c else f'<text:p>{c}</text:p>'}</table:table-cell>" for c in cells)  # fmt: skip
    return f'<table:table-row {more}>{filled}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'


def word_document(*styles):
    """With Normal and these styles alone. Word's hundreds take half a second to read."""
    document = docx.Document()
    for each in document.styles:
        if each.name not in ("Normal", *styles):
            each.delete()
    document.styles.latent_styles.element.clear()
    for key, link in list(document.part.rels.items()):
        if link.reltype.endswith("stylesWithEffects"):
            del document.part.rels[key]
    return document
