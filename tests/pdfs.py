"""Draw small PDFs."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
)

PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q"
FORM = "/Form Do"


def shown(lines, left=50, top=750, size=10, leading=24):
    """Return the operators that draw these lines."""
    return "\n".join(
        f"BT /F {size} Tf {left} {top - leading * order} Td <{line.encode().hex()}> Tj ET"
        for order, line in enumerate(lines)
    )


def pdf_of(*drawings, form="", **encryption):
    """Return a PDF with a page for each drawing, in which FORM draws `form`."""
    writer = PdfWriter()
    font = _named(F=_named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Courier")))
    box = ArrayObject(map(NumberObject, (0, 0, 612, 792)))
    inner = _stream(form, Subtype=NameObject("/Form"), BBox=box, Resources=_named(Font=font))
    forms = _named(Form=writer._add_object(inner))
    for drawing in drawings:
        page = writer.add_blank_page(612, 792)
        contents = writer._add_object(_stream(drawing))
        page.update(_named(Resources=_named(Font=font, XObject=forms), Contents=contents))
    if encryption:
        writer.encrypt(algorithm="AES-128", **encryption)
    writer.write(output := BytesIO())
    return output.getvalue()


def _named(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _stream(drawing, **entries):
    stream = DecodedStreamObject()
    stream.set_data(drawing.encode())
    stream.update(_named(**entries))
    return stream
