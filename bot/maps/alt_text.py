"""Puts a map into words, the most useful first, since Discord cuts alt text short."""

from bot.game.session.views.chart import Chart, Site
from bot.locales import Catalogue, catalogue
from bot.maps.window import Window
from bot.presentation.world import duration


def alt_text(chart: Chart, window: Window) -> str:
    say, here = catalogue(chart.language), chart.sites[chart.focus]
    near = {
        chart.sites[other if one == here.spot else one]: minutes
        for (one, other), minutes in chart.ways.items()
        if here.spot in (one, other)
    }
    ways = (
        say("map-way", place=_named(site, say), time=duration(n, say)) if n else _named(site, say)
        for site, n in near.items()
    )
    shown = [each for each in chart.sites.values() if window.holds(each.spot)]
    others = [_named(each, say) for each in shown if each != here and each not in near]
    occupied = sorted((s for s in chart.sites.values() if s.seats), key=lambda s: s != here)
    return say.prose(
        [
            say("map-alt", shown=len(shown), known=len(chart.sites)),
            *(
                say("map-who", who=say.listed((*s.seats, *s.people)), place=s.name)
                for s in occupied
            ),
            say("map-ways", place=here.name, ways=say.listed(ways)) if near else "",
            say("map-others", places=say.listed(others)) if others else "",
        ]
    )


def _named(site: Site, say: Catalogue) -> str:
    return site.name if site.is_visited else say("map-unvisited", place=site.name)
