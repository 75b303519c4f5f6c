import io

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from presup.documents.word import is_word, read_paragraphs
from presup.errors import InputError

W = nsdecls("w")
RAISED = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>{}</w:t></w:r>'.format
RUN = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'.format


def saved(*paragraphs, document=None):
    document = document or docx.Document()
    for paragraph in paragraphs:
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {W}>{paragraph}</w:p>"))
    document.save(stream := io.BytesIO())
    return stream.getvalue()


def test_tables_are_read_in_place_and_headers_are_not():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft"
    document.add_paragraph("Who rang?")
    document.add_table(1, 1).cell(0, 0).text = "Who left?"
    content = saved(RUN("Who came?"), document=document)
    assert is_word(content)
    assert read_paragraphs(content) == ["Who rang?", "Who left?", "Who came?"]


def test_tracked_changes_count_as_accepted():
    deleted = "<w:del><w:r><w:delText>surely </w:delText></w:r></w:del>"
    content = saved(f"{RUN('Ida did ')}{deleted}<w:ins>{RUN('not ')}</w:ins>{RUN('row.')}")
    assert read_paragraphs(content) == ["Ida did not row."]


def test_a_note_mark_goes_and_other_superscripts_stay():
    parts = RUN("The 2"), RAISED("nd"), RUN(" shed"), RAISED("12"), RUN(" has 9 m"), RAISED("2")
    assert read_paragraphs(saved("".join(parts))) == ["The 2nd shed has 9 m²"]


def test_notes_follow_when_asked_for():
    document = docx.Document()
    xml = f"<w:footnotes {W}><w:footnote><w:p>{RUN('Ole rang.')}</w:p></w:footnote></w:footnotes>"
    part = Part(PackURI("/word/footnotes.xml"), "application/xml", xml.encode())
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    content = saved(RUN("Ida rowed."), document=document)
    assert read_paragraphs(content) == ["Ida rowed."]
    assert read_paragraphs(content, notes=True) == ["Ida rowed.", "Ole rang."]


def test_a_label_that_is_a_list_number_is_kept():
    document = docx.Document()
    for xml in (
        f'<w:abstractNum {W} w:abstractNumId="90">'
        '<w:lvl w:ilvl="0"><w:lvlText w:val="Q."/></w:lvl></w:abstractNum>',
        f'<w:num {W} w:numId="91"><w:abstractNumId w:val="90"/></w:num>',
    ):
        document.part.numbering_part.element.append(parse_xml(xml))
    listed = '<w:pPr><w:numPr><w:numId w:val="91"/></w:numPr></w:pPr>'
    assert read_paragraphs(saved(listed + RUN("Who rang?"), document=document)) == ["Q. Who rang?"]


def test_a_damaged_file_is_refused():
    assert not is_word(b"PK\x03\x04")
    with pytest.raises(InputError, match="not a readable Word file"):
        read_paragraphs(saved()[:2000])
