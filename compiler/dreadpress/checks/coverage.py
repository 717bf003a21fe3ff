"""One check of ranges against results, for table rows, outcomes and charts alike."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, groupby
from operator import itemgetter

from dreadpress.diagnostics import Report, Span
from dreadpress.diagnostics.phrases import listing, percent
from dreadpress.engine.results import places
from dreadpress.immutable import immutable
from dreadpress.language.bands import Band


@immutable(slots=True)
class Claim:
    band: Band
    span: Span


@immutable
class Coverage:
    """`results` are sorted. If `endless`, the last stands for every result from there up."""

    noun: str
    claims: Sequence[Claim]
    results: list[int]
    endless: bool
    chances: Mapping[int, Fraction]
    report: Report

    @cached_property
    def _placed(self) -> list[tuple[int, int, Claim]]:
        """Each claim, after the slice of the results that it holds."""
        return [(*places(claim.band, self.results), claim) for claim in self.claims]

    @cached_property
    def _in_order(self) -> list[tuple[int, int, Claim]]:
        return sorted([each for each in self._placed if each[0] < each[1]], key=itemgetter(0))

    @cached_property
    def _below(self) -> list[Fraction]:
        """For each place among the results, the chance of those before it."""
        chances = (self.chances.get(value, Fraction(0)) for value in self.results)
        return list(accumulate(chances, initial=Fraction(0)))

    def _name(self, start: int, end: int) -> str:
        low, high = self.results[start], self.results[end - 1]
        if self.endless and end == len(self.results):
            name = f"{low} or more"
        else:
            name = listing(self.results[start:end]) if end - start < 3 else str(Band(low, high))
        chance = self._below[end] - self._below[start]
        return f"{name} ({percent(chance)} of rolls)" if chance else name

    def check_gaps(self) -> None:
        covered, last = 0, None
        for start, end, claim in self._in_order:
            if start > covered:
                low = self.results[covered]
                lowest = covered == 0 and low < 1 and claim.band.high is not None
                self._gap(covered, start, claim, Band(None if lowest else low, claim.band.high))
            if end > covered:
                covered, last = end, claim
        if last and covered < len(self.results):
            top = None if self.endless else self.results[-1]
            self._gap(covered, len(self.results), last, Band(last.band.low, top))

    def _gap(self, start: int, end: int, beside: Claim, wider: Band) -> None:
        widen = f", or widen this one to `{wider}`" if wider.edges else ""
        message = f"there is nothing on {self._name(start, end)}"
        self.report.error("gap", beside.span, message, f"Add another {self.noun}{widen}.")

    def check_overlaps(self, otherwise: str = "") -> None:
        covered, last = 0, None
        for start, end, claim in self._in_order:
            if last and start < covered:
                first, second = sorted((last, claim), key=lambda each: each.span)
                message = (
                    f"the {self.noun}s `{first.band}` (line {first.span.line}) and `{second.band}` "
                    f"(line {second.span.line}) both have {self._name(start, min(end, covered))}"
                )
                rest = Band(self.results[covered], claim.band.high) if end > covered else None
                hint = f"Change `{claim.band}` to `{rest}`." if rest else "Narrow one of them."
                self.report.error("overlap", second.span, message, f"{hint} {otherwise}".strip())
            if end > covered:
                covered, last = end, claim

    def unreachable(self) -> list[list[Claim]]:
        """The claims that hold no result, with neighbours together."""
        runs = groupby(self._placed, lambda each: each[0] >= each[1])
        return [[claim for _, _, claim in run] for is_empty, run in runs if is_empty]

    @property
    def extent(self) -> Band:
        return Band(self.results[0], None if self.endless else self.results[-1])
