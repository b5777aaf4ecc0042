# Generated from protos/ by `python -m protos.codegen`. Do not edit.
from collections.abc import Sequence

from radstat.parts import Part
from radstat_server.answer.schema.common import (
    AnovaRow,
    Estimate,
    HypothesisTest,
    Info,
    InteractionTest,
    SubgroupEstimate,
)
from radstat_server.answer.schema.reader_study import (
    CasesRead,
    OrComponents,
    RocCurve,
    StudyDesign,
)
from radstat_server.numerics.arrays import Floats


class MarkCounts(Part):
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

    modality: str = ""
    reader: str = ""
    n_diseased: int = 0
    n_healthy: int = 0
    n_lesions: int = 0
    n_found: int = 0
    n_false: int = 0


class FrocCurve(Part):
    """The points of an FROC curve, from (0, 0) to where every mark counts, to be joined by
    lines.

    Attributes:
        modality: The modality.
        reader: The reader; empty for an average.
        false_marks: False marks per case.
        sensitivity: The share of lesions that are marked.
        threshold: For a reader's curve: the lowest rating that counts at each point.
    """

    modality: str = ""
    reader: str = ""
    false_marks: Sequence[float] | Floats = ()
    sensitivity: Sequence[float] | Floats = ()
    threshold: Sequence[float] | Floats = ()


class JafrocResponse(Part):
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
    design: StudyDesign | None = None
    n_lesions: int = 0
    test: HypothesisTest | None = None
    modalities: Sequence[Estimate] = ()
    differences: Sequence[Estimate] = ()
    non_inferiority: Sequence[Estimate] = ()
    lesion_sensitivity: Sequence[Estimate] = ()
    lesion_sensitivity_differences: Sequence[Estimate] = ()
    false_marks: Sequence[Estimate] = ()
    false_mark_differences: Sequence[Estimate] = ()
    sensitivity_at_rates: Sequence[Estimate] = ()
    sensitivity_at_rate_differences: Sequence[Estimate] = ()
    readers: Sequence[Estimate] = ()
    reader_differences: Sequence[Estimate] = ()
    counts: Sequence[MarkCounts] = ()
    components: OrComponents | None = None
    anova: Sequence[AnovaRow] = ()
    reader_curves: Sequence[RocCurve] = ()
    modality_curves: Sequence[RocCurve] = ()
    reader_froc_curves: Sequence[FrocCurve] = ()
    modality_froc_curves: Sequence[FrocCurve] = ()
    cases: Sequence[str] = ()
    cases_read: Sequence[CasesRead] = ()
    subgroups: Sequence[SubgroupEstimate] = ()
    interactions: Sequence[InteractionTest] = ()
