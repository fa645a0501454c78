"""Reads the text that いあきゃら exports, for either edition of Call of Cthulhu."""

from collections.abc import Iterator
from unicodedata import east_asian_width

import regex

from bot.library.imports.base import Imported, text
from bot.library.imports.investigators import SEVENTH, SIXTH, Investigator, meaning
from bot.library.imports.sheet_builder import is_blank, number

MAX_ROW_LENGTH = 1_000
COLUMN_WIDTH, NAME_WIDTH = 14, 20
"""The widths of the columns of weapons and belongings, where a kanji counts as two."""

_SECTIONS = {
    "基本情報": "profile",
    "アイコン": "picture",
    "能力値": "stats",
    "技能値": "skills",
    **dict.fromkeys(("武器", "戦闘・武器・防具"), "weapons"),
    **dict.fromkeys(("所持品", "装備と所持品", "冒険の装備とその他の所持品"), "items"),
    "収入と財産": "money",
    **dict.fromkeys(("バックストーリー", "新たに得た知識・経験", "通過したシナリオ名"), "story"),
    "メモ": "memo",
}
_TITLE = regex.compile(r"いあきゃらテキスト\s*([67６７])版(?:\s*[vｖ][\d.．]+)?")
_HEADING = regex.compile(r"【([^【】]{1,30})】")
_KNOWN_HEADING = regex.compile(rf"【({'|'.join(_SECTIONS)})】")
_PAIR = regex.compile(r"([^:：]{1,30})[:：](.*)")
_NEXT_PAIR = regex.compile(r"\s[/／]\s++(?=[^\s:：/]{1,30}[:：])")
_NUMBER = r"[-+−－＋]?\d++"
_OUT_OF = regex.compile(rf"(\S+?)[\s:：]++({_NUMBER})?\s*+[/／]\s*+(\d*+)")
_COLUMN_TITLES = regex.compile(r"(?:現在値|技能名)\s")
_POINTS = regex.compile(r"『[^『』]*』$|(?:職業|興味)ポイント")
_WEAPON_COLUMNS = (
    "名前",
    "成功率",
    "ダメージ",
    "射程",
    "攻撃回数",
    "装弾数",
    "耐久力",
    "故障",
    "その他",
)
_ITEM_COLUMNS = ("名称", "単価", "個数", "価格", "備考")
_LAST_TITLE = r"(?<=一時的|その他|成長分|興味P|』)(?! (?:成長分|その他)(?: |$))"
_ROW_BREAKS = {
    "profile": r"(?<!/) (?=[^\s:/]{1,30}:)",
    "money": r"(?<!/) (?=[^\s:/]{1,30}:)",
    "stats": rf"{_LAST_TITLE} |(?<=\d) (?![-+]?\d+(?: |$)|/)",
    "skills": rf"{_LAST_TITLE} |(?<= -?\d+) (?![-+]?\d+(?: |$)|/)",
    "story": r" (?=[\[〈])|(?<=[\]〉]) ",
}
"""Where each section's lines ended, in text whose line breaks have become spaces."""


def read(exported: str, file_name: str) -> Imported | None:
    """Read an exported sheet, or return None if the text is anything else."""
    title = _TITLE.search(exported[:300])
    if not (title and regex.search("【(?:基本情報|能力値)】", exported)):
        return None
    body = text(exported[title.end() :]).removesuffix("```")
    investigator, called = Investigator(SIXTH if int(title[1]) == 6 else SEVENTH), ""
    is_run_together = "\n" not in body
    sections = _sections_in_one_line(body) if is_run_together else _sections(body)
    for heading, lines in sections:
        kind, rows = _SECTIONS.get(heading), _rows(investigator, lines, _SECTIONS.get(heading))
        if kind in ("weapons", "items") and is_run_together:
            _skip_table(investigator, heading, " ".join(rows))
        elif kind in ("profile", "money"):
            called = _read_profile(investigator, rows) or called
        elif kind == "stats":
            _read_stats(investigator, rows)
        elif kind == "skills":
            _read_skills(investigator, rows)
        elif kind == "weapons":
            _read_weapons(investigator, rows)
        elif kind == "items":
            _read_items(investigator, rows)
        elif kind == "story":
            _read_story(investigator, heading, "\n".join(lines))
        elif kind == "memo":
            investigator.describe("", "\n".join(lines).strip())
        elif kind is None and rows:
            investigator.skip(" ".join([f"【{heading}】" if heading else "", *rows]))
    return investigator.finish(regex.sub(r"[(（]\s*[)）]$", "", called), file_name)


def _sections(body: str) -> list[tuple[str, list[str]]]:
    """Split the text at its headings. Players write headings of their own in the free text."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in body.split("\n"):
        found, kind = _HEADING.fullmatch(line.strip()), _SECTIONS.get(sections[-1][0])
        if found and kind != "memo" and (kind != "story" or found[1] in _SECTIONS):
            sections.append((found[1], []))
        else:
            sections[-1][1].append(line.replace("\xa0", " ").rstrip())
    return sections


def _sections_in_one_line(body: str) -> list[tuple[str, list[str]]]:
    tables, _, memo = body.partition("【メモ】")
    parts = ["", *_KNOWN_HEADING.split(tables), "メモ", memo]
    return [
        (
            heading,
            regex.split(_ROW_BREAKS.get(_SECTIONS.get(heading, ""), "\n"), " ".join(words.split())),
        )
        for heading, words in zip(parts[::2], parts[1::2], strict=True)
    ]


def _rows(investigator: Investigator, lines: list[str], kind: str | None) -> list[str]:
    """Return a section's lines that say something and are short enough to be a table's rows."""
    rows = [line.strip() for line in lines if not is_blank(line)]
    for row in rows:
        if len(row) > MAX_ROW_LENGTH and kind not in ("story", "memo", "picture"):
            investigator.skip(row)
    return [row for row in rows if len(row) <= MAX_ROW_LENGTH]


def _read_profile(investigator: Investigator, rows: list[str]) -> str:
    """Read lines such as `年齢: 31 / 性別: 女`, and return the name if it is among them."""
    called = ""
    for part in (part for row in rows for part in _NEXT_PAIR.split(row)):
        pair = _PAIR.fullmatch(part)
        label, value = (pair[1].strip(), pair[2].strip()) if pair else ("", part)
        if is_blank(value) or label == "タグ":
            continue
        if label == "名前":
            called = value
        elif label == "職業":
            investigator.set("job", value, part)
        elif meaning(label) in ("age", "money"):
            investigator.value(label, value, part)
        else:
            investigator.describe(label, value)
    return called


def _read_stats(investigator: Investigator, rows: list[str]) -> None:
    """Read each row's present value. Sanity has a line of its own, which the table's yields to."""
    pools = {meaning(found[1]): found for row in rows if (found := _OUT_OF.fullmatch(row))}
    for row in rows:
        label, *cells = regex.split(r"[\s:：]+", row)
        if found := _OUT_OF.fullmatch(row):
            label = "SAN" if meaning(found[1]) == "sanity" else found[1]
            investigator.stated(label, found[2] or "", found[3])
        elif _COLUMN_TITLES.match(row) or ((pool := pools.get(meaning(label))) and pool[2]):
            continue
        elif meaning(label) == "db":
            investigator.stated(label, "".join(cells))
        elif cells and (meaning(label) or label in ("IDE", "アイデア", "知識")):
            investigator.stated("アイデア" if label == "IDE" else label, cells[0])
        else:
            investigator.skip(row)


def _read_skills(investigator: Investigator, rows: list[str]) -> None:
    """Read each row's total. A name may hold spaces and digits, so columns count from the right."""
    columns = 6
    for row in rows:
        if _COLUMN_TITLES.match(row):
            columns = max(len(row.split()) - 1, 1)
        elif not _POINTS.match(row):
            called, *cells = row.rsplit(maxsplit=columns)
            if len(cells) == columns and None not in map(number, cells):
                investigator.skill(called, cells[0], row)
            else:
                investigator.skip(row)


def _read_weapons(investigator: Investigator, rows: list[str]) -> None:
    for called, cells in _table(rows, _WEAPON_COLUMNS):
        investigator.weapon_row(called, cells.pop("成功率", ""), cells.pop("ダメージ", ""), cells)


def _read_items(investigator: Investigator, rows: list[str]) -> None:
    money = [r for r in rows if regex.match(r"(?:現在の)?(?:所持金|借金|預金\S*?)\s*[:：]", r)]
    _read_profile(investigator, money)
    for called, cells in _table([row for row in rows if row not in money[:10]], _ITEM_COLUMNS):
        investigator.carry(called, cells.pop("個数", ""))
        notes = (
            cell
            for title, cell in cells.items()
            if title not in ("単価", "価格") or not _is_a_price(cell)
        )
        investigator.describe(called, " ".join(notes))


def _is_a_price(cell: str) -> bool:
    return is_blank(cell) or number(cell.strip("¥￥$円")) is not None


def _table(rows: list[str], titles: tuple[str, ...]) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each row's name and its other cells by title.

    Cells are aligned to the right and may be empty, so a wide gap stands for a column or more.
    """
    gap = r"(\t| {2,})"
    for row in rows:
        if (words := row.split())[0] == titles[0] and titles[1] in words:
            titles, gap = tuple(words), gap if regex.search(gap, row) else "( )"
            continue
        called, *rest = regex.split(gap, row)
        cells: dict[str, str] = {}
        column, padding = 0, max(NAME_WIDTH - _width(called), 0)
        for space, cell in zip(rest[::2], rest[1::2], strict=True):
            width = len(space) - padding + min(_width(cell), COLUMN_WIDTH)
            column, padding = column + max(round(width / COLUMN_WIDTH), 1), 0
            title = titles[min(column, len(titles) - 1)]
            cells[title] = f"{cells.get(title, '')} {cell}".strip()
        yield called, cells


def _width(cell: str) -> int:
    return sum(2 if east_asian_width(each) in "WFA" else 1 for each in cell)


def _skip_table(investigator: Investigator, heading: str, words: str) -> None:
    """List a table whose rows have run together, unless it holds only its titles."""
    titles = "|".join((*_WEAPON_COLUMNS, *_ITEM_COLUMNS))
    if rows := regex.sub(rf"^(?:\S{{0,4}}(?:{titles})\S{{0,4}}(?: |$))*+", "", words):
        investigator.skip(f"【{heading}】 {rows}")


def _read_story(investigator: Investigator, heading: str, written: str) -> None:
    """Keep free text under its `〈group〉` and `[title]`, without the backstory's empty boxes."""
    first, *parts = regex.split(r"(?m)^(\[.*\]|〈.+〉)$", written)
    investigator.describe(heading, first.strip())
    for title, words in zip(parts[::2], parts[1::2], strict=True):
        if title.startswith("〈"):
            investigator.describe(heading := title[1:-1], words.strip())
        elif words.strip() or heading == "バックストーリー":
            investigator.describe(title[1:-1], words.strip())
        else:
            investigator.describe(heading, title[1:-1])
