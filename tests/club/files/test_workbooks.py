"""Workbooks in each format: what their cells become, and what is refused."""

import io
import zipfile

import openpyxl
import pytest

from chalker import ChalkerError
from chalker.club.files.grid import read_grid
from chalker.club.files.results import read_results
from chalker.club.files.roster import read_roster

SPACES = " ".join(
    f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
    for part in ("office", "style", "table", "text")
)
CALC = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
HIDDEN = (
    '<style:style style:name="gone"><style:table-properties table:display="false"/></style:style>'
)
HEADER = ["Player A", "Player B", "Score A", "Score B", "Date", "Notes"]


def cell(text="", more=""):
    return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"


def typed(kind, value):
    attribute = "value" if kind == "float" else f"{kind}-value"
    return cell("as shown", f'office:value-type="{kind}" office:{attribute}="{value}"')


def across(times, text=""):
    return cell(text, f'table:number-columns-repeated="{times}"')


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def sheet(*rows, name="Sheet", style=""):
    return (
        f'<table:table table:name="{name}" table:style-name="{style}">{"".join(rows)}</table:table>'
    )


def ods(*sheets, kind="spreadsheet", manifest=""):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", f"application/vnd.oasis.opendocument.{kind}")
        archive.writestr("META-INF/manifest.xml", manifest)
        body = HIDDEN + "".join(sheets)
        archive.writestr("content.xml", f"<office:body {SPACES} {CALC}>{body}</office:body>")
    return packed.getvalue()


def xlsx(place, value, style="General"):
    """Two games, with one cell changed."""
    book = openpyxl.Workbook()
    for cells in (HEADER, ["Ann", "Bob", 21, 8], ["Cy", "Bob", 9, 21]):
        book.active.append(cells)
    book.active[place] = value
    book.active[place].number_format = style
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def grid(content):
    return read_grid(content, None, bool, None)


def refusal(content, read=read_results):
    with pytest.raises(ChalkerError) as caught:
        read(content, "r")
    return str(caught.value)


def test_an_ods_cell_gives_its_value_and_not_its_look():
    note = "<office:annotation><text:p>paid</text:p></office:annotation>"
    content = ods(
        sheet(row(cell("Old")), name="Hidden", style="gone"),
        sheet(
            row(
                cell("Zoë<text:s text:c='3'/><text:span>Lee</text:span> Jr"),
                "<table:covered-table-cell/>",
                f"<table:table-cell>{note}<text:p>Bob</text:p></table:table-cell>",
                across(16381),
            ),
            row(across(16384), times=2),
            row(typed("float", "21"), typed("float", "1.5"), typed("boolean", "true")),
            row(typed("date", "2025-03-04T19:30:00"), typed("time", "PT25H07M00S")),
            row(across(2, "21"), times=2),
            row(across(16384), times=1048569),
        ),
    )
    assert grid(content) == [
        (1, ["Zoë Lee Jr", "", "Bob"]),
        (4, ["21", "1.5", "True"]),
        (5, ["2025-03-04", "25:07", ""]),
        (6, ["21", "21", ""]),
        (7, ["21", "21", ""]),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ods(sheet(row(cell("Ann"), times=10**12))), "over 100,000 rows"),
        (ods(sheet(row(cell(), times=10**12), row(cell("Ann")))), "over 100,000 rows"),
        (ods(sheet(row(across(10**12, "Ann")))), "over 200 columns"),
        (ods(sheet(row(across(10**12), cell("Ann")))), "over 200 columns"),
        (ods(sheet(row(across(200, "Ann"), times=90_000))), "3,000,000 cells"),
        (ods(sheet(row(cell("Ann"), times=90_000), row(across(200, "x")))), "3,000,000 cells"),
        (ods(sheet(row(cell("n" * 9000), times=90_000))), "unpacks to over 50 MB"),
        (ods(sheet(row(cell("Ann"))), manifest="<manifest:encryption-data/>"), "has a password"),
        (ods(sheet(row(cell("Ann"))), kind="text"), "is not an Excel workbook or an .ods"),
        (ods("<table:table>"), "this is damaged"),
        (ods(sheet(row(cell("Ann"), times="many"))), "this is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_ods_is_refused(content, message):
    assert message in refusal(content, read_roster)


@pytest.mark.parametrize("error", ["#REF!", "#N/A", "#DIV/0!"])
@pytest.mark.parametrize(("place", "at"), [("A3", "3:1"), ("C3", "3:3"), ("E2", "2:5")])
def test_an_error_cell_is_refused_by_name_and_place(error, place, at):
    assert refusal(xlsx(place, error)).startswith(f"r:{at}: '{error}' is a spreadsheet's error")


@pytest.mark.parametrize("error", ["#REF!", "#BEZUG!", "#¡REF!", "Err:502"])
def test_an_error_cell_in_a_roster(error):
    broken = cell(
        error, 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    )
    content = ods(sheet(row(cell("Name"), cell("Partner")), row(cell("Ann"), broken)))
    assert refusal(content, read_roster).startswith(f"r:2:2: '{error}' is a spreadsheet's error")


@pytest.mark.parametrize("style", ["[h]:mm", "yyyy-mm-dd", "h:mm"])
@pytest.mark.parametrize("number", [1e300, 1e12, -1e20])
def test_a_number_that_no_date_is_matters_only_where_it_is_read(style, number, capfd):
    assert refusal(xlsx("C3", number, style)).startswith("r:3:3: ")
    assert refusal(xlsx("E2", number, style)).startswith("r:2:5: ")
    assert len(read_results(xlsx("F2", number, style), "r").games) == 2
    assert capfd.readouterr().err == ""


def test_an_error_in_a_column_that_is_not_read_is_no_fault():
    assert len(read_results(xlsx("F2", "#REF!"), "r").games) == 2


def test_a_negative_number_in_a_date_cell_is_not_midnight():
    assert grid(xlsx("C3", -5, "yyyy-mm-dd"))[2].cells[2] == "-5"
