"""Files as other tools write them."""

import base64
import html
import io
import json
import zipfile

from PIL import Image, PngImagePlugin

SHORT = """\
# An author's comment.
title: The Locked Larder
premise: Get into the larder.
quest: Reach the cheese.
rounds: 2
gm: {description: Brisk.}
cast:
  - {name: Pip, pronouns: he/him, description: A mouse., voice: Squeaky., greeting: Eek.,
     secret: He is lactose intolerant., stats: {agility: 2}}
scenes:
  - id: kitchen
    title: The kitchen
    description: A cold stone floor.
    challenges:
      - {id: gap, title: Slip under the door, check: agility, success: {ending: fed}}
endings:
  fed: {outcome: win, text: Cheese at last.}
"""


def card(**fields):
    data = {"name": "Odile", "description": "{{Char}} keeps the lighthouse."} | fields
    return json.dumps({"spec": "chara_card_v3", "data": data}, ensure_ascii=False).encode()


def png(*, compressed=False, **chunks):
    info, buffer = PngImagePlugin.PngInfo(), io.BytesIO()
    for name, content in chunks.items():
        info.add_text(name, base64.b64encode(content).decode(), zip=compressed)
    Image.new("RGB", (40, 60), "teal").save(buffer, "PNG", pnginfo=info)
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def pdf(text):
    return pdf_of([(20, 100, text)])


def pdf_of(rows):
    """One page. Each row is its distance from the left and from the bottom, and its text."""
    stream = "\n".join(f"BT /F1 10 Tf {x} {y} Td ({text}) Tj ET" for x, y, text in rows)
    font = "<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources{font}>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
    for number, content in enumerate(objects, start=1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<</Size 5/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF".encode()


def docx(*paragraphs):
    def runs(text):
        return "<w:br/>".join(f"<w:t>{html.escape(line)}</w:t>" for line in text.split("\n"))

    return word("".join(f"<w:p><w:r>{runs(text)}</w:r></w:p>" for text in paragraphs))


def word(body, styles=""):
    schema = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{schema}"><w:body>{body}</w:body></w:document>'
    styles = f'<w:styles xmlns:w="{schema}">{styles}</w:styles>'
    return zipped({"word/document.xml": document, "word/styles.xml": styles})
