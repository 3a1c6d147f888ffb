"""The smallest .xlsx and .ods files that hold some sheets, each a name and rows of cells."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def archive(parts):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return buffer.getvalue()


def edited(workbook, old, new):
    """The workbook with a piece of its XML replaced."""
    with ZipFile(BytesIO(workbook)) as file:
        return archive({it: file.read(it).decode().replace(old, new) for it in file.namelist()})


def xlsx(sheets, stray=""):
    """`stray` is the address of one more cell."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def relations(*targets):
        links = (
            f'<Relationship Id="r{number}" Type="{_OFFICE}/{kind}" Target="{target}"/>'
            for number, (kind, target) in enumerate(targets)
        )
        return f"<Relationships>{''.join(links)}</Relationships>"

    parts, names = {}, ""
    for number, (name, rows) in enumerate(sheets.items()):
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        body += stray and f'<row><c r="{stray}"><v>1</v></c></row>'
        parts[f"xl/worksheets/{number}.xml"] = (
            f"<worksheet><sheetData>{body}</sheetData></worksheet>"
        )
        names += f'<sheet name="{name}" sheetId="{number + 1}" r:id="r{number}"/>'
    links = [("worksheet", path.removeprefix("xl/")) for path in parts]
    parts["_rels/.rels"] = relations(("officeDocument", "xl/workbook.xml"))
    parts["xl/_rels/workbook.xml.rels"] = relations(*links)
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{_OFFICE}"><sheets>{names}</sheets></workbook>'
    return archive(parts)


def ods(sheets):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    def table(name, rows):
        body = (f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{"".join(body)}</table:table>'

    spaces = " ".join(f'xmlns:{name}="{_OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    tables = "".join(table(name, rows) for name, rows in sheets.items())
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
