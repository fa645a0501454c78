"""Draws a map as a JPEG. Its smallest letters are still legible at the width of a phone."""

import io
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, pi, sin
from zlib import crc32

from PIL import Image

from bot.game.session.views.chart import Chart, Site
from bot.game.world.things import Spot
from bot.library.portraits import COLOURS
from bot.locales import catalogue
from bot.maps.lettering import fitted, font
from bot.maps.paper import paper
from bot.maps.pen import Box, Pen, Point
from bot.maps.window import Window
from bot.presentation.changes import STROLL
from bot.presentation.world import duration, hour_in_words

HALF_COLUMN, ROW = 140, 262
SIDE, ABOVE, BELOW, HEADER, KEY_ROW = 185, 135, 215, 150, 62
MIN_WIDTH, NAME_WIDTH, FRAME = 960, 250, 14
NAME_SIZES, NOTE_SIZES = range(28, 41, 2), range(28, 31, 2)
BENDS = (0.07, -0.07, 0.2, -0.2, 0.34, -0.34, 0.5, -0.5)
STUB = 8
"""In the points of a route, which are about nine pixels apart."""
INK, FADED, ROAD, PLATE, RED = "#33261a", "#6b5941", "#7a5532", "#fcf5e2", "#b3362b"


def drawn(chart: Chart, window: Window) -> bytes:
    buffer = io.BytesIO()
    _Sheet(chart, window).image().save(buffer, "JPEG", quality=85, subsampling=0)
    return buffer.getvalue()


class _Sheet:
    def __init__(self, chart: Chart, window: Window) -> None:
        self._chart, self._window, self._say = chart, window, catalogue(chart.language)
        self._sites = [each for each in chart.sites.values() if window.holds(each.spot)]
        self._seats = [(seat, site) for site in chart.sites.values() for seat in site.seats]
        span = (window.right - window.left) * HALF_COLUMN
        self._width = max(span + 2 * SIDE, MIN_WIDTH)
        self._foot = HEADER + ABOVE + (window.bottom - window.top) * ROW + BELOW
        self._left = (self._width - span) / 2
        self._key = self._key_rows()
        self._size = self._width, self._foot + len(self._key) * KEY_ROW + FRAME + 26
        self._pen = Pen(self._size)
        self._labels = {each.spot: _label(each) for each in self._sites}
        self._taken = {each.spot: self._room_for(each) for each in self._sites}
        """What each place covers: its marker, and its name."""

    def image(self) -> Image.Image:
        chart, holds = self._chart, self._window.holds
        ways = {ends: self._route(*ends) for ends in chart.ways if any(map(holds, ends))}
        for ends, route in ways.items():
            self._way(route, is_trodden=all(chart.sites[end].is_visited for end in ends))
            if not all(map(holds, ends)):
                self._arrow(route[-3], route[-1])
        taken = [box for boxes in self._taken.values() for box in boxes]
        for ends in sorted(ways, key=lambda ends: chart.focus not in ends):
            if all(map(holds, ends)) and chart.ways[ends] > STROLL:
                taken += self._time(ways[ends], chart.ways[ends], taken)
        for site in self._sites:
            self._site(site)
        self._frame()
        known = [(x, y + 45) for x, y in map(self._at, chart.sites)]
        return self._pen.onto(paper(self._size, self._at((0, 0)), known, ways.values()))

    def _at(self, spot: Spot) -> Point:
        x, y = spot[0] - self._window.left, spot[1] - self._window.top
        return self._left + x * HALF_COLUMN, HEADER + ABOVE + y * ROW

    def _room_for(self, site: Site) -> tuple[Box, Box]:
        (x, y), rows = self._at(site.spot), self._labels[site.spot]
        half = max(font(size).getlength(text) for text, size, _ in rows) / 2 + 11
        height = sum(size + 3 for _, size, _ in rows) + 18
        tokens = _token_offsets(site)
        marker = Box.round((x, y), 34 + max(tokens, default=0), 34)
        return marker, Box(x - half, y + 26, x + half, y + 26 + height)

    def _route(self, one: Spot, other: Spot) -> list[Point]:
        """Bend a way a little, or as far as it takes to keep clear of other places.

        One that leads off the sheet is cut short.
        """
        one, other = (one, other) if self._window.holds(one) else (other, one)
        start, end = self._at(one), self._at(other)
        obstacles = [
            b for spot, own in self._taken.items() if spot not in (one, other) for b in own
        ]
        is_level, whim = one[1] == other[1], crc32(repr((one, other)).encode()) % 2
        side = 1 if (one > other if is_level else whim) else -1  # A level way arches upwards.
        routes = [_curve(start, end, bend * side) for bend in BENDS]
        if not self._window.holds(other):
            routes = [self._stub(route, self._taken[one]) for route in routes]

        def collisions(route: list[Point]) -> int:
            probes = [Box.round(point, 14, 14) for point in route[::2]]
            return sum(probe.meets(each) for probe in probes for each in obstacles)

        return next((each for each in routes if not collisions(each)), None) or min(
            routes, key=collisions
        )

    def _stub(self, route: list[Point], own: Sequence[Box]) -> list[Point]:
        clear = next(
            n for n, p in enumerate(route) if not any(Box.round(p, 1, 1).meets(b) for b in own)
        )
        field = Box(FRAME + 24, HEADER + 24, self._width - FRAME - 24, self._foot - 24)
        return [p for p in route[: clear + STUB] if Box.round(p, 1, 1).meets(field)]

    def _way(self, route: list[Point], *, is_trodden: bool) -> None:
        if is_trodden:
            return self._pen.line(route, ROAD, 6)
        for point in route[::2]:
            self._pen.disc(point, 4, ROAD)
        return None

    def _arrow(self, behind: Point, at: Point) -> None:
        across, down = ((b - a) / dist(behind, at) for a, b in zip(behind, at, strict=True))
        corners = ((16, 0), (-8, 13), (-8, -13))
        self._pen.polygon(
            [
                (at[0] + on * across - off * down, at[1] + on * down + off * across)
                for on, off in corners
            ],
            ROAD,
        )

    def _time(self, route: list[Point], minutes: int, taken: Sequence[Box]) -> list[Box]:
        """Write a journey's length on it if there is room, and return the room that it takes."""
        text, size = duration(minutes, self._say), min(NOTE_SIZES)
        half, middle = font(size).getlength(text) / 2 + 8, route[len(route) // 2]
        for point in sorted(route, key=lambda each: dist(each, middle)):
            if not any(Box.round(point, half + 3, 20).meets(each) for each in taken):
                self._pen.box(box := Box.round(point, half, 17), ROAD, ROAD)
                self._pen.text(point, text, size, PLATE)
                return [box]
        return []

    def _site(self, site: Site) -> None:
        (x, y), plate = self._at(site.spot), self._taken[site.spot][1]
        rim = RED if site.seats else INK if site.is_visited else FADED
        self._pen.box(plate, PLATE, rim, 4 if site.seats else 2)
        top = plate.top + 12
        for text, size, colour in self._labels[site.spot]:
            self._pen.text((x, top + size / 2), text, size, colour)
            top += size + 3
        self._marker(site, (x, y))

    def _marker(self, site: Site, at: Point) -> None:
        pen, (x, y) = self._pen, at
        if not site.seats:
            pen.disc(at, 27, PLATE, INK if site.is_visited else FADED, 4 if site.is_visited else 2)
            return pen.disc(at, 14, INK) if site.is_visited else pen.text(at, "?", 34, FADED)
        places = [(x + offset, y - 4) for offset in _token_offsets(site)]
        for seat, place in zip(site.seats, places, strict=False):
            self._token(seat, place, 32 if len(places) <= 4 else 22)
        if site.has_foes:
            x, y = places[-1]
            pen.disc((x, y), 30, INK, PLATE, 3)
            for lean in (1, -1):
                pen.line([(x - 15 * lean, y + 15), (x + 15 * lean, y - 15)], PLATE, 4)
                pen.line([(x - 14 * lean, y + 3), (x - 3 * lean, y + 14)], PLATE, 3)
        return None

    def _token(self, seat: str, at: Point, radius: int) -> None:
        colour = COLOURS[self._chart.party.index(seat) % len(COLOURS)]
        self._pen.disc(at, radius, colour, PLATE, 3)
        initial = next((each for each in seat.removeprefix("The ") if each.isalnum()), "")
        self._pen.text(at, initial.upper(), radius + 2, PLATE)

    def _key_rows(self) -> list[list[tuple[str, str, float]]]:
        """Lay out each token with its name. One who is off the sheet has their place too."""
        rows: list[list[tuple[str, str, float]]] = [[]]
        room = self._width - 4 * FRAME
        for seat, site in self._seats:
            text = seat if self._window.holds(site.spot) else f"{seat} → {site.name}"
            (text,), _ = fitted(text, range(32, 33), room - 90, 1)
            width = font(32).getlength(text) + 90
            if sum(each[2] for each in rows[-1]) + width > room:
                rows.append([])
            rows[-1].append((seat, text, width))
        return rows

    def _frame(self) -> None:
        pen, (width, height), chart = self._pen, self._size, self._chart
        pen.box(Box(-FRAME, -FRAME, width + FRAME, height + FRAME), None, INK, 2 * FRAME)
        pen.box(Box(0, 0, width, HEADER), INK, INK)
        pen.box(Box(FRAME - 3, self._foot, width - FRAME + 3, height - FRAME + 3), PLATE, INK, 4)
        (title,), size = fitted(
            chart.title or self._say("map-title"), range(38, 55, 4), width - 300, 1
        )
        pen.text((width / 2, 56), title, size, PLATE)
        notes = [hour_in_words(chart.now, self._say)]
        if len(self._sites) < len(chart.sites):
            notes.append(self._say("map-part", shown=len(self._sites), known=len(chart.sites)))
        pen.text((width / 2, 112), " · ".join(notes), 30, "#d9c18f")
        for corner in (FRAME + 68, width - FRAME - 68):
            self._compass((corner, HEADER / 2))
        for number, row in enumerate(self._key):
            x, y = (width - sum(e[2] for e in row)) / 2 + 40, self._foot + 46 + number * KEY_ROW
            for seat, text, taken in row:
                self._token(seat, (x, y), 24)
                pen.text((x + 33, y), text, 32, INK, "lm")
                x += taken

    def _compass(self, at: Point) -> None:
        radii = [46, 11, 26, 11] * 4
        rim = [
            (at[0] + r * sin(n * pi / 8), at[1] - r * cos(n * pi / 8)) for n, r in enumerate(radii)
        ]
        for n, edge in enumerate(pairwise([*rim, rim[0]])):
            self._pen.polygon([at, *edge], "#d9c18f" if n % 2 else "#9a8152")


def _label(site: Site) -> list[tuple[str, int, str]]:
    """Give each line under a marker, with its size and colour: the name, and who is there."""
    names, size = fitted(site.name, NAME_SIZES, NAME_WIDTH, 2 if site.people else 3)
    rows = [(each, size, INK if site.is_visited else FADED) for each in names]
    if site.people:
        more = f" +{len(site.people) - 1}" if len(site.people) > 1 else ""
        room = NAME_WIDTH - font(max(NOTE_SIZES)).getlength(more)
        (person,), size = fitted(site.people[-1], NOTE_SIZES, room, 1)
        rows.append((person + more, size, FADED))
    return rows


def _token_offsets(site: Site) -> list[float]:
    count = len(site.seats) + site.has_foes
    step = min(58, (NAME_WIDTH - 30) / max(count - 1, 1))
    return [(n - (count - 1) / 2) * step for n in range(count)]


def _curve(start: Point, end: Point, bend: float) -> list[Point]:
    def points() -> Iterator[Point]:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = round(dist(start, end) / 9)
        for share in (n / steps for n in range(steps + 1)):
            aside = bend * 4 * share * (1 - share)
            yield x + across * share - down * aside, y + down * share + across * aside

    return list(points())
