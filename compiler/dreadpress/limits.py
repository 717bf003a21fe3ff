"""The sizes past which input is refused. docs/limits.md states each one for users."""

FILE_BYTES = 8_000_000
NESTING = 40
ALIAS_GROWTH = 1_000_000  # characters that aliases may add to one file
TEXT_LENGTH = 100_000
LABEL_LENGTH = 500
ROWS = 20_000
ID_BYTES = 240  # of the 255 in a file's name, which also holds an ending
ERRORS = 200  # reported in one file
IMPORTED_TABLES = 2_000
IMPORTED_CELLS = 500_000  # in one table, or in all of a workbook, a Word file or a manuscript
IMPORTED_COLUMNS = 2_000
IMPORTED_TEXT = 20_000_000  # characters from one file, with all that its layout repeats

MANUSCRIPT_TEXT = 5_000_000  # characters, without its pictures
MANUSCRIPT_LINES = 100_000  # or paragraphs, in a Word file
MANUSCRIPT_MARKS = 500_000  # signs that may be markup
MANUSCRIPT_SECTIONS = 5_000  # headings and numbered rooms
MANUSCRIPT_PICTURES = 500
MANUSCRIPT_PICTURE_BYTES = 300_000_000  # of them all

OFFICE_BYTES = 200_000_000  # a Word file or a workbook
OFFICE_PARTS = 5_000  # files in its zip
OFFICE_UNPACKED_BYTES = 300_000_000
OFFICE_XML_BYTES = 30_000_000  # of those, the text and its styles
OFFICE_NESTING = 200
WORD_NODES = 1_000_000  # XML elements and attributes
WORKBOOK_NODES = 3_000_000
WORKBOOK_STYLES = 200_000  # of those, the elements of its styles, comments and merged ranges
XML_NAMESPACE_LENGTH = 300  # a parser repeats it in each element's name

EXPRESSION_LENGTH = 500
NUMBER = 10**12
DICE = 100
SIDES = 100_000
STEPS = 200_000  # sums worked in one roll

COUNT = 100  # results that one tag or one `again` asks for
DECK = 500  # no row of a deck is rarer than one in this many
DRAW_DEPTH = 60
DRAWS = 2_000  # tables rolled for one result
REROLLS = 10_000  # tries at a result that is not ignored

POOL_SPREAD = 2_000  # dice × sides, for the odds of several dice
KEPT_POOL_SPREAD = 600  # the same, when only some are kept
EXPLOSION = 1_024  # the highest total of one exploding die that odds follow
BRANCHES = 250_000  # ways for the dice to fall, in one calculation
CASES = 24  # whose odds are printed with one roll
LOOP_SIZE = 100  # tables that all draw on one another

STATES = 20_000  # situations in one playstyle
LOOP_STATES = 600  # situations that can all lead back to one another
DRIFT = 500  # how far a track with no limit may move in a playstyle with no horizon
TIMES = 100_000  # rolls in one command
SMALLEST_TYPE = 7  # points, in print
PLOT_POINTS = 300  # scenes, clues and revelations in one scenario
PAYMENTS = 1_000  # tried in the search for a way to pay one scenario's costs
DIAGRAM_STEPS = 500_000  # in working out one scenario's odds
SAVED_GAME_BYTES = 2_000_000  # the site's scripts hold to it

IMAGE_BYTES = 20_000_000
IMAGE_PIXELS = 40_000_000
FONT_BYTES = 30_000_000  # packed or unpacked
FONT_CHARACTERS = 1_000_000  # in all its tables of them
FONT_STEPS = 1_000_000  # bytes of subroutines that are run, in the glyphs that are tried
STYLESHEET_BYTES = 100_000
STYLE_NESTING = 8  # brackets
SELECTOR_PARTS = 20
STYLE_NUMBER = 10_000
SVG_PARTS = 1_000_000  # elements, counted each time that they are used
SVG_NESTING = 200
SVG_DRAWN_BYTES = 200_000_000  # with a copy of each part wherever it is used
SVG_SHEET_BYTES = 1_000_000  # one style sheet, or one element's styles
SVG_PROPERTIES = 500  # names of them, variables too
SVG_SELECTOR_STEPS = 2_000_000  # beyond 100 for each element
SVG_STYLE_BYTES = 200_000_000  # once its style sheets are written out on each element
