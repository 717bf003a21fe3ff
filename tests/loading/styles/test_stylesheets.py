import pytest

from dreadpress.diagnostics import Refusal, Report
from dreadpress.loading.styles.stylesheets import read_stylesheet
from helpers.workspaces import PACK

FETCHING = [
    "p { background: url(a.png) }",
    "p { background: URL( 'a.png' ) }",
    r"p { background: \75 r\6c(a.png) }",
    r"p { background: \000055rl('a.png') }",
    "p { --a: url(data:,) }",
    "p { color: var(--a, calc(url(a))) }",
    "p { background: image-set('a.png' 1x) }",
    "p { background: -webkit-image-set('a.png' 1x) }",
    r"p { background: im\61ge-set(var(--a) 1x) }",
    "p { background: src('a.png') }",
    "@import 'a.css';",
    r"@\69mport 'a.css';",
    "@media print { @IMPORT 'a.css'; }",
    "@font-face { font-family: a; src: local(b) }",
    "@page { @top-left { content: url(a.png) } }",
]
OTHERS = [
    "p { content: attr(href url) }",
    "p { background: -moz-element(#a) }",
    "p { background: url(a b) }",
    "@namespace a 'b';",
    "@page { size: 1mm }",
    "p { color: red",
    "p { color red }",
    "p { color: red margin: 0 }",
    "p { content: 'a }",
    "p { a { color: red } }",
    "p { color: red } }",
    "p;",
    "/* never closed",
    "</style><script>1</script> { color: red }",
]
TOO_LARGE = [
    "p { height: 1e9px }",
    "p { --a: var(--b) var(--b) }",
    "p { width: " + "calc(" * 9_000 + " }",
]


@pytest.mark.parametrize("css", [*FETCHING, *OTHERS, *TOO_LARGE], ids=lambda css: css[:50])
def test_what_is_not_plain_styling_is_refused_at_its_line(css):
    with pytest.raises(Refusal) as refused:
        read_stylesheet(f"h1 {{ color: red }}\r\n{css}", "s.css", Report())
    assert (refused.value.span.file, refused.value.span.line) == ("s.css", 2)
    assert refused.value.code == ("too-large" if css in TOO_LARGE else "bad-stylesheet")
    assert ("cannot fetch" in refused.value.message) == (css in FETCHING)


def test_styling_is_kept_and_comments_are_not():
    css = """@charset "utf-8"; /* Zbutler */
    .secret /* Zbutler */ > p:is(.note, :first-child) { color: rgb(1 /* Zbutler */ 2 3) !important }
    @media /* Zbutler */ print { .card::after { content: "</style>"; --a: u/* Zbutler */rl } }
    @page :left { @top-left { content: string(book) } }"""
    kept = read_stylesheet(css, "s.css", report := Report()).css
    assert not report.diagnostics
    assert " ".join(kept.split()) == (
        ".secret > p:is(.note, :first-child) { color: rgb(1 2 3) !important; } "
        r'@media print { .card::after { content: "<\/style>"; --a: u/**/rl ; } } '
        "@page :left { @top-left { content: string(book) ; } }"
    )


def test_a_rule_that_could_name_a_secret_is_left_out():
    css = "#zbutler { color: red }\n:not([id*=zbutler]) { color: red }\n.side-bar { color: red }"
    kept = read_stylesheet(css, "s.css", report := Report()).css
    assert kept == ".side-bar { color: red ; }\n"
    found = [(each.code, each.severity, each.span.line) for each in report.diagnostics]
    assert found == [("unknown-role", "warning", line) for line in (1, 2, 3)]
    assert report.diagnostics[2].hint == "Did you mean `.sidebar`?"


@pytest.mark.parametrize("holder", ["pack", "workspace"])
def test_check_points_into_the_stylesheet(workspace, holder):
    workspace.write("styles/a.css", b"\xef\xbb\xbfp {\r\n  background: url(a.png);\r\n}")
    if holder == "pack":
        workspace.write("pack.yaml", PACK + "theme: {stylesheet: styles/a.css}")
    else:
        (workspace.root / "theme.yaml").write_text("stylesheet: house/styles/a.css")
    found = workspace.only("bad-stylesheet")
    assert (found["file"], found["line"], found["column"]) == ("content/house/styles/a.css", 2, 15)
