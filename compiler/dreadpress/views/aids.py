"""The views of play aids."""

from dreadpress.model.print import Aid, Panel
from dreadpress.views.reader import Reader
from dreadpress.views.rules import track_view
from dreadpress.views.shapes.print import AidView, BlankView, PanelView


def aid_view(aid: Aid, reader: Reader) -> AidView:
    panels = tuple(_panel_view(panel, reader) for panel in aid.panels)
    return AidView(**vars(reader.common(aid, aid.text)), panels=panels, large=aid.large)


def _panel_view(panel: Panel, reader: Reader) -> PanelView:
    return PanelView(
        heading=panel.heading,
        text=reader.text(panel.text),
        blanks=tuple(BlankView(each.key, each.label, each.lines) for each in panel.blanks),
        tracks=tuple(track_view(reader.library.tracks[each], reader) for each, _ in panel.tracks),
        shows=tuple(each for each, _ in panel.shows),
        starts=panel.starts,
    )
