# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""One method for each analysis."""

from __future__ import annotations

from typing import TYPE_CHECKING

from radstat import results
from radstat.connection import Connection

if TYPE_CHECKING:
    from radstat.encoding import Label, TableLike


class Client(Connection):
    """A connection to a radstat server. Make one with `radstat.connect`."""

    def mrmc(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        rating: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        cluster: str | None = None,
        positive: Label | None = None,
        endpoint: results.MrmcEndpoint = "auc",
        threshold: float | None = None,
        method: results.MrmcMethod = "orh",
        cov: results.MrmcCov | None = None,
        fixed: results.MrmcFixed = "none",
        reference: Label | None = None,
        margin: float | None = None,
        standalone: Label | None = None,
        partial: results.MrmcPartial = "specificity",
        min: float = 0.0,
        max: float = 1.0,
        normalize: bool = False,
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        timeout: float | None = None,
    ) -> results.MrmcResponse:
        """Analyse a multi-reader multi-case study.

        Estimates each modality's accuracy, averaged over readers, and the differences between
        modalities, allowing for the variation of both readers and cases.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            truth: The case's true state, or the comparator's result for PPA and NPA. Default:
                the column named truth.
            rating: The reader's score, higher when disease is more likely, or a binary call.
                Default: the column named rating.
            modality: The modality or reading condition. Without one, the study has a single
                modality. Default: the column named modality or treatment.
            reader: Who read. Default: the column named reader.
            case: What was read: a patient, or a lesion when `cluster` is given. Default: the
                column named case.
            cluster: The patient, when a patient has several cases. Patients are then the unit
                of sampling. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            endpoint: The measure of accuracy. `auc`: Area under the empirical ROC curve.
                `partial_auc`: The part of that area from `min` to `max`. `binormal_auc`: Area
                under the binormal curve, fitted by maximum likelihood. `sensitivity`: Share of
                diseased cases called positive. `specificity`: Share of healthy cases called
                negative. `ppa`: Positive percent agreement: sensitivity against a comparator
                that is no reference standard. `npa`: Negative percent agreement: specificity
                against such a comparator.
            threshold: For sensitivity, specificity, PPA and NPA: a rating at or above this is a
                positive call. On an ordered scale of words it is the position, from 1. Not
                needed for binary calls.
            method: How standard errors and tests are found. `orh`: Obuchowski-Rockette with
                Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the original degrees
                of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values,
                with Hillis's degrees of freedom. `ustat`: Gallas's U-statistics, as in the
                FDA's iMRMC. `bootstrap`: Resampling of readers, healthy cases and diseased
                cases.
            cov: How covariances over cases are estimated. Unset, it is unbiased for ustat and
                otherwise the jackknife. `jackknife`: Leave out one case, or one cluster, at a
                time. `delong`: DeLong's placement values; not for partial or binormal areas.
                `unbiased`: The unbiased U-statistic; not for partial or binormal areas, or with
                `cluster`.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            margin: Tests non-inferiority: that each modality falls short of `reference` by less
                than this. Above 0 and below 1.
            standalone: The reader that is an algorithm. It is compared with the other readers
                on the cases they read.
            partial: The axis along which a partial area is taken. `specificity`: Sensitivity,
                integrated over a range of specificity. `sensitivity`: Specificity, integrated
                over a range of sensitivity.
            min: Where the partial area starts. At least 0 and below 1.
            max: Where the partial area ends. Above 0 and at most 1.
            normalize: Divide the partial area by the width of its range.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            timeout: Seconds after which the call, and its computation, are stopped.
        """
        return self._analyse(
            "Mrmc",
            results.MrmcResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "endpoint": endpoint,
                "threshold": threshold,
                "method": method,
                "cov": cov,
                "fixed": fixed,
                "reference": reference,
                "margin": margin,
                "standalone": standalone,
                "partial": partial,
                "min": min,
                "max": max,
                "normalize": normalize,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
            },
            timeout,
        )
