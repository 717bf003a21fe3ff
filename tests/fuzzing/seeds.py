"""Good input for each target, and the words of its language, for a fuzzer to start from."""

import json

from helpers.office_files import ods_row, paragraph
from samples.typefaces import font

_FOUNDRY = {
    "name": "Omens",
    "_id": "a",
    "formula": "1d4x4",
    "description": '<p>A <b>sign</b></p><section class="secret"><ol start="2"><li>Lie</ol></section>',
    "results": [
        {"range": [1, 2], "type": "text", "text": "[[1d6]] crows, @UUID[RollTable.a]{again}"},
        {"range": [2, 4], "type": "document", "name": "More", "documentUuid": "RollTable.a"},
    ],
}
_ORACLE = {
    "_id": "oracle_rollable:moor/sky",
    "type": "oracle_rollable",
    "name": "Sky",
    "dice": "1d6",
    "_source": {"title": "Moor", "authors": [{"name": "Me"}], "url": "https://example.org", "license": "CC0"},
    "rows": [
        {"roll": {"min": 1, "max": 5}, "text": "[Red](datasworn:oracle_rollable:moor/sky)", "text2": "__Hot__"},
        {"min": 6, "max": 6, "text": "{{table>x}}", "oracle_rolls": [{"number_of_rolls": 2, "oracle": None}]},
    ],
}  # fmt: skip

_CELL = "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>"
_WORD = [
    paragraph("1. Pit of the rats", '<w:pStyle w:val="Heading1"/>')
    + '<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr><w:p><w:r><w:rPr><w:b/><w:vanish/></w:rPr><w:t>Roll d2 here</w:t></w:r></w:p></w:tc></w:tr></w:tbl>',
    "<w:tbl>" + "".join(f"<w:tr>{_CELL.format(a)}{_CELL.format(b)}</w:tr>" for a, b in (("d4", "Omen"), ("1-3", "Crow"), ("4", "Bell"))) + "</w:tbl>",
    paragraph("Roll d2") + paragraph("Wet", '<w:pStyle w:val="a"/>') * 2 + '<w:p><w:hyperlink w:anchor="b"><w:r><w:footnoteReference w:id="1"/></w:r></w:hyperlink></w:p>'
    '§<w:style w:type="paragraph" w:styleId="a"><w:basedOn w:val="b"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    '§<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    f'§<w:footnote w:id="1">{paragraph("Deep")}</w:footnote>',
]  # fmt: skip

SEEDS = {
    "stylesheet": [
        ".secret > p:is(.note), h1::after { content: 'a\\62'; /* c */ margin: calc(1em + 2%) !important }",
        "@media print { .card { --a: var(--ink) } }\n@page :left { @top-left { color: #fff } }",
    ],
    "font": [font(ending).decode("latin-1") for ending in ("ttf", "otf", "woff", "woff2")],
    "ranges": ["3", "01–05", "96-00", "9+", ">=9", "8 or less", "-8 to -1"],
    "dice": [
        "2d6+1", "d%", "d66", "3d6 keep highest 2", "4d6dl1", "d6!", "d8 exploding on 4 or 8",
        "(d4)d6 x 10", "ceil(d6/2)", "count(3d4 >= 2)", "1 if d6 in 2d4 and not no else max(1.5, d3)",
    ],
    "prose": [
        "> [!SECRET] Who\n> GM: ~~a~~ m^2^[^n] <draw 2 different t>\n\n|a|b|\n|-|:-:|\n|c<br>d|![e](f.png \"g\")|\n\n[^n]: <same t>",
        "A *soft* [tap](https://example.org), <2d6> **times**, <draw t> and <see t as it>.",
        "# Door\n\n> It <redact is open>.\n\n1. One\n3. `Two`\n   - d6*10 &amp; \\<\n\n```\nx\n```\n---",
    ],
    "table": [
        "title: T\ndice: d6\nrows:\n  1-4: &a <d4> rats\n  5: *a\n  6: {again: {times: 2, ignoring: 6}}\n",
        "title: 'T'\nrows:\n  - name: A\n    weight: 2\n    secret: >-\n      One\n      two.\n  - \"<draw t>\" # c\n",
        "title: T\noverlap: true\ndice: d4!\nwarnings: [a, b]\nrows:\n  1+: |\n    a\n  3 or less: {text: b, do: draw t}\n",
    ],
    "md": [
        "`dice: 2[[#^sky]]` `dice: 1d6|avg`\n\n- Red ||a||\n- Grey %%b%%\n\n^sky\n\n+--+--+\n|d2|A |\n+==+==+\n|1 |b |\n+--+--+\n|2 |c |\n+--+--+\n",
        "---\naliases: []\ntags: [table]\n---\n\n# A\n\nRoll: `dice: [[a^rows]]`\n\n| dice: 1d2 | Result |\n| --- | --- |\n"
        "| 1 | **B:** `dice: [[a^rows]]` ([[a\\|A (2 different)]]) |\n| 2 | c<br>**Secret:** d |\n\n^rows\n\nFrom [[p|P]].\n",
        "---\ntitle: A\nauthor: Me\n---\n# Omens (d4)\n\n| d4 | Name | Effect |\n|-|-|-|\n| 1-3 | *Crow*[^a] | [[#Sky]] |\n| 4 | x | <b>y</b> |\n\n[^a]: CC BY 4.0\n",
        "## Sky\n\nRoll d2.\n\n1. Red\n2. [Grey](#sky)\n\n**Cards**\n\n- Ace of spades: a\n- Jokers (2): b\n",
        "<table><caption>A</caption><tr><th>d2<th colspan=2>B<tr><td rowspan=2>1<td>a<tr><td>b<tr><td>2<td>c</table>",
    ],
    "manuscript": [
        "---\ntitle: A\nauthor: [Me]\n---\n# A\n\nby Bo\n\n## Sky (d4)\n\n|d4|Hue|GM|\n|-|-|-|\n|1-3|*Red*[^a]|x|\n|4|[[#Pit]]||\n\n[^a]: b ||c||\n",
        "### 1. Pit\n\n> Dark.\n\n#### Rat\n\n- To **2** %%a%%\n\n### 2. Font\n\n> [!note] A\n> ![b](c.png){d=e} ^f^ ~~g~~\n",
        "{{note\n##### A\nb :: c\n}}\n\\page\n::: secret\n<b>d</b>\n:::\n\n  A   B\n  --- ---\n  a   b\n\nRoll d2:\n\n1. **Hall.** a\n2. **Cell.** b\n",
    ],
    "word": _WORD,
    "docx": _WORD,
    "xlsx": [
        '<cols><col min="3" max="3" hidden="1"/></cols><sheetData>'
        '<row r="1"><c r="A1" t="str"><v>d4</v></c><c r="B1" t="inlineStr"><is><t>Omen</t></is></c></row>'
        '<row r="2" hidden="1"><c t="str"><v>1-3</v></c><c><f>1+1</f><v>2.5</v></c><c t="b"><v>1</v></c></row>'
        '<row r="3"><c r="A3"><v>4</v></c><c r="C3" t="d"><v>2020-01-03</v></c></row>'
        '</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>',
    ],
    "ods": [
        '<table:table table:name="Sky"><table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
        + ods_row("d4", "Hue") + ods_row("1-4", '<text:p>a<text:s text:c="2"/>b</text:p>', "c", more='table:number-rows-repeated="1"') + "</table:table>",
    ],
    "svg": [
        '<style>.a > g, #b { fill: var(--c, red); font: 2em x } @media screen { text { opacity: 0.5 } }</style><g class="a" style="--c:#123">'
        '<g transform="rotate(9 1 1) scale(2)"><path id="b" d="M-9 -9L-5 -5C1 2 3 4 5 6a1 1 0 0 1 2 2z" stroke="red"/></g></g><use href="#b" x="900"/>',
        '<clipPath id="c"><rect width="9" height="9"/></clipPath><linearGradient id="d"><stop offset="1"/></linearGradient>'
        '<g clip-path="url(#c)" fill="url(#d)"><circle cx="50" r="4"/><polygon points="1,2 3,4 5,0"/></g>'
        '<text x="1 2" y="5" font-size="120%" letter-spacing="1px">a<tspan dx="2" fill="none">b</tspan> c</text><!-- e -->',
    ],
    "txt": ["d4 Omens\n01–03\n\nA bell rings\n13 times.\n4. Frost\nSky (2d6)\n2-6 Red\n7+ Grey\n", "Suits\nHearts: a\n♠: b\n"],
    "csv": [
        'Omens,,\nd4,Result,Secret\n1-3,"A, b",c\n4,d,\nd2,Sky\n1,Red\n2,Grey\n',
        "table,dice,min,max,name,text,lasts,warnings\nA,d2,1,1,B,c,d,e\nA,d2,2,,F,g,h,\n",
        "sep=;\nweight;text\n2;a\n1;b\n", "d66\tNames\na\tb\nc\td\n", "min,max,text\n1,2,a\n3,4,b\n",
    ],
    "json": [json.dumps(_FOUNDRY), json.dumps({"datasworn_version": "0.1.0", "oracles": {"sky": _ORACLE}})],
    "yml": ["name: &a Omens\nformula: 1d2\nresults:\n  - range: [1, 2]\n    text: *a\n    <<: {type: 0}\n    name: 2020-01-01\n"],
}  # fmt: skip

WORDS = [
    *"\n\t -:#&*!|<>'\"[]{}(),.?%@`\\/+=_;0169dé²٣İſ–−\r\x85\xa0\u2028\ufeff",
    "  ", "\n\n", "\n  ", "- ", ": ", "00", "d6", "d66", "d0", "d%", "99999999999999", " to ", " or more",
    "<draw ", "<see ", "<redact ", "<td>", "<tr>", "<table>", "<li>", "<!--", "&#", "\\u", "\\ud800",
    "!!", "null", "1e999", "---\n", "roll", "weight", "secret", "again", "%%", "||", "{{", "}}", ":::", "[^a]", "**", "\n# ", "\n> ",
    "/*", "*/", "url(", "@media ", "</",
]  # fmt: skip
