# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from dataclasses import field

from radstat.records import Record, Result, Rows
from radstat.results.common import (
    AnovaRow,
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    SubgroupEstimate,
)
from radstat.results.reader_study import (
    CasesRead,
    OrComponents,
    RocCurve,
    StudyDesign,
)


class MarkCounts(Record):
    """What one reader read and marked in one modality.

    Attributes:
        modality: The modality.
        reader: The reader.
        n_diseased: Diseased cases.
        n_healthy: Healthy cases.
        n_lesions: Lesions.
        n_found: Lesions with a mark at or above `threshold`.
        n_false: False marks at or above `threshold`.
    """

    modality: str
    reader: str
    n_diseased: int
    n_healthy: int
    n_lesions: int
    n_found: int
    n_false: int


class FrocCurve(Record):
    """The points of an FROC curve, from (0, 0) to where every mark counts, to be joined by
    lines.

    Attributes:
        modality: The modality.
        reader: The reader; empty for an average.
        false_marks: False marks per case.
        sensitivity: The share of lesions that are marked.
        threshold: For a reader's curve: the lowest rating that counts at each point.
    """

    modality: str
    reader: str
    false_marks: tuple[float, ...]
    sensitivity: tuple[float, ...]
    threshold: tuple[float, ...]


class JafrocResponse(Result):
    """The results of a free-response study. No p-value is adjusted for multiple comparisons.

    Attributes:
        info: What the server did. `n` counts marks.
        design: Who read what.
        n_lesions: The lesions of those cases.
        test: The test that all modalities have the same figure of merit. Unset as in
            `Mrmc`.
        modalities: Each modality's figure of merit, averaged over readers.
        differences: Differences between modalities in the figure of merit.
        non_inferiority: With `margin`: one-sided tests that each difference exceeds minus
            the margin. The interval is the two-sided one.
        lesion_sensitivity: The share of lesions that have a mark at or above `threshold`,
            averaged over readers.
        lesion_sensitivity_differences: Its differences between modalities.
        false_marks: False marks at or above `threshold` per case, healthy or diseased,
            averaged over readers.
        false_mark_differences: Their differences between modalities.
        sensitivity_at_rates: For each of `false_mark_rates` (group) in turn: the height of
            the readers' FROC curves there.
        sensitivity_at_rate_differences: Its differences between modalities.
        readers: The figure of merit of each reader (term) in each modality (group), with
            intervals over cases.
        reader_differences: Each reader's (group) own differences (term), with intervals
            over cases.
        counts: What each reader read and marked in each modality, in the order of
            `readers`.
        components: The Obuchowski-Rockette variance components of the human readers. Unset
            with fixed cases.
        anova: For dbm: the analysis of variance of the pseudo-values.
        reader_curves: Each reader's curve whose area is the figure of merit, in the order
            of `readers`. On an AFROC curve, `fpr` is the share of healthy cases with a
            mark, and `tpr` that of lesions.
        modality_curves: Each modality's average of those.
        reader_froc_curves: Each reader's FROC curve, in the order of `readers`.
        modality_froc_curves: Each modality's FROC curve: the readers' mean lesion
            sensitivity at each false-mark rate.
        cases: With `cases_read`: the cases, those of one block together.
        cases_read: With `cases_read`: who read which of them.
        subgroups: With `by`: each modality and each difference in each subgroup.
        interactions: With `by`: the test that each of those is the same in all subgroups.
    """

    info: Info
    design: StudyDesign | None = field(metadata={"title": "Design"})
    n_lesions: int = field(metadata={"title": "Lesions"})
    test: HypothesisTest | None = field(metadata={"title": "Test of equal modalities"})
    modalities: Rows[Estimate] = field(metadata={"title": "Modalities", "term": "modality"})
    differences: Rows[Estimate] = field(metadata={"title": "Differences", "term": "comparison"})
    non_inferiority: Rows[Estimate] = field(
        metadata={"title": "Non-inferiority (one-sided p)", "term": "comparison"}
    )
    lesion_sensitivity: Rows[Estimate] = field(
        metadata={"title": "Lesion sensitivity", "term": "modality"}
    )
    lesion_sensitivity_differences: Rows[Estimate] = field(
        metadata={"title": "Differences in lesion sensitivity", "term": "comparison"}
    )
    false_marks: Rows[Estimate] = field(
        metadata={"title": "False marks per case", "term": "modality"}
    )
    false_mark_differences: Rows[Estimate] = field(
        metadata={"title": "Differences in false marks per case", "term": "comparison"}
    )
    sensitivity_at_rates: Rows[Estimate] = field(
        metadata={
            "title": "Lesion sensitivity at given false-mark rates",
            "term": "modality",
            "group": "false marks per case",
        }
    )
    sensitivity_at_rate_differences: Rows[Estimate] = field(
        metadata={
            "title": "Differences at given false-mark rates",
            "term": "comparison",
            "group": "false marks per case",
        }
    )
    readers: Rows[Estimate] = field(
        metadata={"title": "Readers", "term": "reader", "group": "modality"}
    )
    reader_differences: Rows[Estimate] = field(
        metadata={"title": "Readers' differences", "term": "comparison", "group": "reader"}
    )
    counts: Rows[MarkCounts] = field(metadata={"title": "Counts"})
    components: OrComponents | None = field(metadata={"title": "Variance components"})
    anova: Rows[AnovaRow] = field(
        metadata={"title": "Analysis of variance of pseudo-values", "term": "source"}
    )
    reader_curves: Rows[RocCurve]
    modality_curves: Rows[RocCurve]
    reader_froc_curves: Rows[FrocCurve]
    modality_froc_curves: Rows[FrocCurve]
    cases: tuple[str, ...]
    cases_read: Rows[CasesRead]
    subgroups: Rows[SubgroupEstimate] = field(
        metadata={"title": "Subgroups", "term": "quantity", "group": "subgroup"}
    )
    interactions: Rows[InteractionTest] = field(
        metadata={"title": "Tests of interaction", "term": "quantity"}
    )
