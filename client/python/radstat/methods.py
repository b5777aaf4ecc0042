# Generated from protos/ by `python -m protos.codegen`. Do not edit.
"""One method for each analysis."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from radstat import results
from radstat.async_connection import AsyncConnection
from radstat.connection import Connection

if TYPE_CHECKING:
    from radstat.encoding import Label
    from radstat.metadata import Metadata
    from radstat.progress import Progress
    from radstat.tables import TableLike


class Client(Connection):
    """A connection to a radstat server. Make one with `radstat.connect`."""

    def accuracy_regression(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        test: str | None = None,
        modality: str | None = None,
        id: str | None = None,
        random: str | None = None,
        adjustment: str | None = None,
        positive: Label | None = None,
        test_positive: Label | None = None,
        threshold: float | None = None,
        direction: results.ScoreDirection = "higher",
        indeterminate: Sequence[Label] = (),
        prevalence: float | None = None,
        reference: Label | None = None,
        scale: results.AccuracyRegressionScale = "linear",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.AccuracyRegressionResponse:
        """Estimate and compare the accuracy of binary tests by regression.

        Bruun's linear model of the result on truth by modality, with a cluster-robust
        covariance. It allows for tests on the same patients, several segments a patient,
        missing results and covariates.

        Args:
            data: One row for each result: a patient, or a segment, in a modality.
            truth: The true state of the patient or segment. Default: the column named truth.
            test: The test's result: a binary call, or a score with `threshold`. Default: the
                column named test.
            modality: The modality. Without one, all results are of a single test. Default: the
                column named modality.
            id: The patient, who gets a random intercept and is the unit of sampling. Without
                it, all rows are taken as independent. A column's name.
            random: Further random effects, such as (1 | id:segment), (1 | centre) or (1 |
                reader).
            adjustment: Covariates, such as age + sex. The measures are averaged over the
                sample's values of them. An interaction with the truth or modality column lets a
                covariate's effect differ.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            test_positive: The value of `test` that is a positive call. Not needed for those
                four codings, or for the words that `truth` uses.
            threshold: A score at or beyond this is a positive call. On an ordered scale of
                words it is the position, from 1.
            direction: With `threshold`: which scores are positive. `higher`: Higher scores:
                pROC's "<". `lower`: Lower scores: pROC's ">".
            indeterminate: The values of `test` that are neither positive nor negative. They
                count as missing results.
            prevalence: The prevalence for accuracy, PPV and NPV. Unset, it is that of all rows
                with a known truth. Above 0 and below 1.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            scale: With `as_r`: the scale of the modalities' intervals. Those of differences are
                always linear. `linear`: That of the measure itself. `log`: That of its
                logarithm, which suits likelihood ratios and never gives a negative limit.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give Bruun's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. It may divide the patients, or a patient's segments. Each
                subgroup gets its own result, and they are tested for interaction. A column's
                name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "AccuracyRegression",
            results.AccuracyRegressionResponse,
            {
                "data": data,
                "truth": truth,
                "test": test,
                "modality": modality,
                "id": id,
                "random": random,
                "adjustment": adjustment,
                "positive": positive,
                "test_positive": test_positive,
                "threshold": threshold,
                "direction": direction,
                "indeterminate": indeterminate,
                "prevalence": prevalence,
                "reference": reference,
                "scale": scale,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def cohen_kappa(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        counts: Sequence[int] = (),
        levels: Sequence[Label] = (),
        weights: results.CohenKappaWeights = "unweighted",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CohenKappaResponse:
        """Cohen's kappa for two raters, plain or weighted.

        Takes two columns (`x` and `y`), a long table (`subject`, `rater` and `rating`), or
        `counts`.

        Args:
            data: One row for each subject (wide), or for each rating (long). Not needed with
                `counts`.
            x: In a wide table: the first rater. A column's name.
            y: In a wide table: the second rater. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. A column's name.
            rating: In a long table: the rating. A column's name.
            counts: A square table of counts, row by row, with the grades in the same order on
                both sides.
            levels: Every grade of the scale in order, used or not. Unset, the scale is that of
                an ordered factor, or the numbers' values.
            weights: How near misses count. `unweighted`: None. `linear`: Falls with their
                distance on the scale. `quadratic`: Falls with the square of that distance.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "CohenKappa",
            results.CohenKappaResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "counts": counts,
                "levels": levels,
                "weights": weights,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def fleiss_kappa(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FleissKappaResponse:
        """Fleiss's kappa for several raters and unordered categories.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. Leave it out when each subject had its own
                raters. A column's name.
            rating: In a long table: the rating. A column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "FleissKappa",
            results.FleissKappaResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def kendall_w(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        correct: bool = True,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.KendallWResponse:
        """Kendall's coefficient of concordance among several raters' rankings.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. A column's name.
            rating: In a long table: the rating. A column's name.
            correct: Whether to correct for ties.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "KendallW",
            results.KendallWResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "correct": correct,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def icc(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.IccResponse:
        """The six intraclass correlations.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. Leave it out when each subject had its own
                raters; only the one-way forms are then given. A column's name.
            rating: In a long table: the rating. A column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Icc",
            results.IccResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def bland_altman(
        self,
        data: TableLike,
        *,
        x: str | None = None,
        y: str | None = None,
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        occasion: str | None = None,
        true_value: results.BlandAltmanTrueValue = "varies",
        scale: results.BlandAltmanScale = "difference",
        multiplier: float = 1.96,
        limit_interval: results.BlandAltmanLimitInterval | None = None,
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.BlandAltmanResponse:
        """Bland and Altman's bias and limits of agreement between two methods.

        Takes two columns (`x` and `y`), or a long table (`subject`, `rater` and `rating`).

        Args:
            data: One row for each pair of measurements (wide), or for each measurement (long).
            x: In a wide table: the first method. A column's name.
            y: In a wide table: the second method, which is subtracted from the first. A
                column's name.
            subject: What was measured. A wide table needs it only when subjects were measured
                repeatedly. A column's name.
            rater: In a long table: the method or rater. The second level is subtracted from the
                first. A column's name.
            rating: In a long table: the measurement. A column's name.
            occasion: In a long table with repeated measurements: what pairs them within a
                subject. A column's name.
            true_value: For repeated measurements: whether the quantity changes between them.
                `varies`: A changing quantity, so that measurements come in pairs. `constant`:
                One quantity, so that they are replicates, of which the methods may have
                different numbers.
            scale: How two measurements are compared. `difference`: First minus second. `ratio`:
                First over second, analysed as logarithms and transformed back. `percent`: The
                difference as a percentage of the pair's mean.
            multiplier: The limits lie this many standard deviations from the bias. Above 0 and
                at most 10.
            limit_interval: The interval for each limit. Unset, it is exact (approximate with
                `as_r`), or mover for repeated measurements. `approximate`: Bland and Altman's:
                t times the root of three variances over n. `exact`: From the noncentral t
                distribution. `mover`: Zou's method of variance estimates recovery; the only one
                for repeated measurements.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give Bland and Altman's intervals and tests, even where they miss their stated
                level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "BlandAltman",
            results.BlandAltmanResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "occasion": occasion,
                "true_value": true_value,
                "scale": scale,
                "multiplier": multiplier,
                "limit_interval": limit_interval,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def aov(
        self,
        data: TableLike,
        *,
        formula: str,
        as_r: bool = False,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.AovResponse:
        """Analyse variance in error strata, as for repeated measures or split plots.

        Tests within subjects do not assume sphericity.

        Args:
            data: The table.
            formula: The model, such as cnr ~ sex * protocol + Error(patient / protocol).
            as_r: Give R's tests, which assume sphericity.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Aov",
            results.AovResponse,
            {
                "data": data,
                "formula": formula,
                "as_r": as_r,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def repeatability(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        occasion: str | None = None,
        column_raters: Sequence[str] = (),
        scale: results.MeasurementScale = "difference",
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RepeatabilityResponse:
        """Repeatability and reproducibility of a measurement, with intra- and inter-reader ICCs.

        Takes a column for each repeat (`columns`), or a long table (`subject` and `rating`).
        Subjects may have different numbers of repeats. For readers by sessions, add `rater` or
        `column_raters`.

        Args:
            data: One row for each subject, or subject and reader (wide), or for each
                measurement (long).
            columns: In a wide table: the repeats' columns. Missing values are allowed. A
                column's name.
            subject: What was measured. A wide table needs it only with `rater`. A column's
                name.
            rater: The reader, scanner or site: what changes for reproducibility. A column's
                name.
            rating: In a long table: the measurement. A column's name.
            occasion: In a long table: the session. With it, a measurement that was entered
                twice is refused. A column's name.
            column_raters: In a wide table with a row for each subject: the reader of each of
                `columns`, such as A A B B.
            scale: How measurements of one subject are compared. `difference`: By their
                differences. `ratio`: By their ratios: the analysis is of natural logarithms.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Repeatability",
            results.RepeatabilityResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "occasion": occasion,
                "column_raters": column_raters,
                "scale": scale,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def method_comparison(
        self,
        data: TableLike,
        *,
        x: str | None = None,
        y: str | None = None,
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        reference: Label | None = None,
        error_ratio: float = 1.0,
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MethodComparisonResponse:
        """Lin's concordance, and Deming and Passing-Bablok regression of one method on another.

        Takes two columns (`x` and `y`), or a long table (`subject`, `rater` and `rating`).

        Args:
            data: One row for each subject (wide), or for each measurement (long).
            x: In a wide table: the reference method. A column's name.
            y: In a wide table: the method that is regressed on it. A column's name.
            subject: In a long table: what was measured. A column's name.
            rater: In a long table: the method. A column's name.
            rating: In a long table: the measurement. A column's name.
            reference: In a long table: the reference method. Unset, the first level of `rater`.
            error_ratio: For Deming regression: the reference method's error variance over the
                other's. At least 1e-12 and at most 1e+12.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "MethodComparison",
            results.MethodComparisonResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "reference": reference,
                "error_ratio": error_ratio,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def limits_of_agreement(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        scale: results.MeasurementScale = "difference",
        multiplier: float = 1.96,
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.LimitsOfAgreementResponse:
        """Limits of agreement among any number of readers.

        Takes a column for each reader (`columns`), or a long table (`subject`, `rater` and
        `rating`), in which a reader may measure a subject several times.

        Args:
            data: One row for each subject (wide), or for each measurement (long).
            columns: In a wide table: the readers' columns. A column's name.
            subject: What was measured. A wide table needs it only when subjects were measured
                repeatedly. A column's name.
            rater: In a long table: who measured. A column's name.
            rating: In a long table: the measurement. A column's name.
            scale: How measurements of one subject are compared. `difference`: By their
                differences. `ratio`: By their ratios: the analysis is of natural logarithms.
            multiplier: The limits lie this many standard deviations from 0. Above 0 and at most
                10.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "LimitsOfAgreement",
            results.LimitsOfAgreementResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "scale": scale,
                "multiplier": multiplier,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def rater_agreement(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        levels: Sequence[Label] = (),
        weights: results.RaterAgreementWeights = "unweighted",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RaterAgreementResponse:
        """Gwet's AC1 or AC2, Krippendorff's alpha and weighted kappas, for raters with missing
        ratings.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. Leave it out when each subject had its own
                raters. A column's name.
            rating: In a long table: the rating. A column's name.
            levels: Every grade of the scale in order, used or not; Gwet's coefficients depend
                on their number. Unset, the scale is that of an ordered factor, or the values
                that occur.
            weights: How near misses count. `unweighted`: None: Gwet's AC1 and the nominal
                alpha. `linear`: Falls with their distance on the scale. `quadratic`: Falls with
                the square of that distance: the interval alpha. `ordinal`: Uses the order
                alone: Krippendorff's ordinal metric for alpha, and Gwet's for the others.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "RaterAgreement",
            results.RaterAgreementResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "levels": levels,
                "weights": weights,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def feature_icc(
        self,
        data: TableLike,
        *,
        features: Sequence[str],
        subject: str,
        rater: str | None = None,
        form: results.FeatureIccForm | None = None,
        average: bool = False,
        cutoff: float = 0.75,
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FeatureIccResponse:
        """The intraclass correlation of each of many features, as radiomics screens them.

        Takes a row for each subject and reader or scan, and a column for each feature.

        Args:
            data: One row for each subject and reader, segmentation or scan.
            features: The features' columns. The command line also takes patterns, such as
                'original_*'. A column's name.
            subject: What was measured. A column's name.
            rater: The reader, segmentation or scan. Leave it out when the repeats are in no
                order. A column's name.
            form: Unset, icc2, or icc1 without `rater`. `icc1`: One-way: the repeats are in no
                order. `icc2`: Two-way, absolute agreement. `icc3`: Two-way, consistency.
            average: Whether the ICC is that of the mean of a subject's measurements, and not of
                one.
            cutoff: The ICC at which a feature counts as reliable. At least 0 and at most 1.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "FeatureIcc",
            results.FeatureIccResponse,
            {
                "data": data,
                "features": features,
                "subject": subject,
                "rater": rater,
                "form": form,
                "average": average,
                "cutoff": cutoff,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def describe(
        self,
        data: TableLike,
        *,
        columns: Sequence[str],
        by: str | None = None,
        categorical: Sequence[str] = (),
        summary: results.DescribeSummary = "median",
        means: Sequence[str] = (),
        p_values: bool = False,
        smd: bool = False,
        seed: int | None = None,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.DescribeResponse:
        """Summarise columns, by group: a baseline table.

        Args:
            data: The table.
            columns: The columns. Numbers and durations get a mean and quartiles; text, factors,
                logicals and 0/1 are counted. Dates get a range and quartiles, and are counted
                too if there are at most 10. A column's name.
            by: The column of groups. A column's name.
            categorical: Those of `columns` whose numbers are codes, to be counted. A column's
                name.
            summary: How the journal's table sums up numbers, and so how they are tested.
                `median`: The median and quartiles, and a rank test. `mean`: The mean and
                standard deviation, and Welch's test.
            means: Those of `columns` that get a mean whatever `summary` is, even if they hold
                only 0 and 1. A column's name.
            p_values: With `by`: test each column for a difference between the groups.
            smd: With `by`: give each column's standardised mean difference between the groups.
            seed: The seed of the random tables for a Fisher's test that is too large to be
                exact. One is drawn and reported if unset.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Describe",
            results.DescribeResponse,
            {
                "data": data,
                "columns": columns,
                "by": by,
                "categorical": categorical,
                "summary": summary,
                "means": means,
                "p_values": p_values,
                "smd": smd,
                "seed": seed,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def t_test(
        self,
        data: TableLike,
        *,
        formula: str | None = None,
        x: str | None = None,
        y: str | None = None,
        paired: bool = False,
        mu: float = 0.0,
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        var_equal: bool = False,
        id: str | None = None,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.TTestResponse:
        """Compare means by a one-sample, paired, Welch or Student t-test.

        Args:
            data: The table.
            formula: The outcome and two groups, such as "adc ~ sex". Differences are the first
                group minus the second.
            x: In place of `formula`: the only sample, or the first of two. A column's name.
            y: The second sample. Differences are `x` minus `y`. A column's name.
            paired: Whether `x` and `y` of one row belong together.
            mu: The location, or the difference, under the null hypothesis.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            var_equal: Pool the two variances (Student) instead of keeping them apart (Welch).
            id: With `formula`, when a row is one measurement: the column, such as the patient,
                that says which two rows are a pair. The test is then paired. A column's name.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "TTest",
            results.TTestResponse,
            {
                "data": data,
                "formula": formula,
                "x": x,
                "y": y,
                "paired": paired,
                "mu": mu,
                "alternative": alternative,
                "conf_level": conf_level,
                "var_equal": var_equal,
                "id": id,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def wilcox_test(
        self,
        data: TableLike,
        *,
        formula: str | None = None,
        x: str | None = None,
        y: str | None = None,
        paired: bool = False,
        mu: float = 0.0,
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        exact: bool | None = None,
        correct: bool = True,
        conf_int: bool = False,
        tol_root: float = 0.0001,
        digits_rank: int | None = None,
        as_r: bool = False,
        id: str | None = None,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.WilcoxTestResponse:
        """Compare by ranks: the Wilcoxon signed-rank or Mann-Whitney test.

        Args:
            data: The table.
            formula: The outcome and two groups, such as "adc ~ sex". Differences are the first
                group minus the second.
            x: In place of `formula`: the only sample, or the first of two. A column's name.
            y: The second sample. Differences are `x` minus `y`. A column's name.
            paired: Whether `x` and `y` of one row belong together.
            mu: The location, or the difference, under the null hypothesis.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            exact: Whether the p-value is exact, which needs no ties and no zero differences. If
                unset, it is exact when each sample has fewer than 50 values.
            correct: Correct the normal approximation for continuity.
            conf_int: Give the Hodges-Lehmann estimate and its interval.
            tol_root: How closely an approximate interval and its estimate are located. Scaled
                down with the data's range when that is below 0.1, and never more than 0.2% of
                that range. Above 0.
            digits_rank: Round to this many significant digits before ranking. At least 1 and at
                most 15.
            as_r: Rank the values as R does, which keeps apart those that differ only by
                rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            id: With `formula`, when a row is one measurement: the column, such as the patient,
                that says which two rows are a pair. The test is then paired. A column's name.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "WilcoxTest",
            results.WilcoxTestResponse,
            {
                "data": data,
                "formula": formula,
                "x": x,
                "y": y,
                "paired": paired,
                "mu": mu,
                "alternative": alternative,
                "conf_level": conf_level,
                "exact": exact,
                "correct": correct,
                "conf_int": conf_int,
                "tol_root": tol_root,
                "digits_rank": digits_rank,
                "as_r": as_r,
                "id": id,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def kruskal_test(
        self,
        data: TableLike,
        *,
        formula: str,
        as_r: bool = False,
        pairwise: bool = False,
        adjust: results.PAdjustMethod = "holm",
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.KruskalTestResponse:
        """Compare several groups by the Kruskal-Wallis test.

        Args:
            data: The table.
            formula: The outcome and its groups, such as "adc ~ stage".
            as_r: Rank the values as R does, which keeps apart those that differ only by
                rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            pairwise: Compare each pair of groups by Dunn's test.
            adjust: How the pairs' p-values are adjusted for their number. `holm`: Holm's step-
                down method; controls the family-wise error rate under any dependence.
                `hochberg`: Hochberg's step-up method, for independent or positively dependent
                tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
                `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's
                false discovery rate. `by`: Benjamini and Yekutieli's false discovery rate,
                under any dependence. `fdr`: Another name for Benjamini and Hochberg's method.
                `none`: No adjustment.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "KruskalTest",
            results.KruskalTestResponse,
            {
                "data": data,
                "formula": formula,
                "as_r": as_r,
                "pairwise": pairwise,
                "adjust": adjust,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def friedman_test(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        formula: str | None = None,
        as_r: bool = False,
        pairwise: bool = False,
        adjust: results.PAdjustMethod = "holm",
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FriedmanTestResponse:
        """Compare repeated measurements by Friedman's rank test.

        Args:
            data: The table.
            columns: A column for each condition, when a row is a block. A column's name.
            formula: In place of `columns`, when a row is one measurement: "score ~ condition |
                block".
            as_r: Rank the values as R does, which keeps apart those that differ only by
                rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            pairwise: Compare each pair of conditions by the signed-rank test, in the complete
                blocks.
            adjust: How the pairs' p-values are adjusted for their number. `holm`: Holm's step-
                down method; controls the family-wise error rate under any dependence.
                `hochberg`: Hochberg's step-up method, for independent or positively dependent
                tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
                `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's
                false discovery rate. `by`: Benjamini and Yekutieli's false discovery rate,
                under any dependence. `fdr`: Another name for Benjamini and Hochberg's method.
                `none`: No adjustment.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "FriedmanTest",
            results.FriedmanTestResponse,
            {
                "data": data,
                "columns": columns,
                "formula": formula,
                "as_r": as_r,
                "pairwise": pairwise,
                "adjust": adjust,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def oneway_test(
        self,
        data: TableLike,
        *,
        formula: str,
        var_equal: bool = False,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.OnewayTestResponse:
        """Compare several means by Welch's or the classical analysis of variance.

        Args:
            data: The table.
            formula: The outcome and its groups, such as "adc ~ stage".
            var_equal: Pool the variances (the classical F test) instead of keeping them apart
                (Welch).
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "OnewayTest",
            results.OnewayTestResponse,
            {
                "data": data,
                "formula": formula,
                "var_equal": var_equal,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def tukey_hsd(
        self,
        data: TableLike,
        *,
        formula: str,
        conf_level: float = 0.95,
        which: Sequence[str] = (),
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.TukeyHsdResponse:
        """Compare every pair of means by Tukey's method.

        Args:
            data: The table.
            formula: The outcome and its groups, such as "adc ~ stage". With several groupings,
                as in "noise ~ kernel + patient", and unequal numbers of rows, marginal means
                are compared.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            which: The terms whose groups to compare. By default, all.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "TukeyHsd",
            results.TukeyHsdResponse,
            {
                "data": data,
                "formula": formula,
                "conf_level": conf_level,
                "which": which,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def shapiro_test(
        self,
        data: TableLike,
        *,
        x: str,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ShapiroTestResponse:
        """Test normality by the Shapiro-Wilk test.

        Args:
            data: The table.
            x: The column, with 3 to 5,000 values. A column's name.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "ShapiroTest",
            results.ShapiroTestResponse,
            {"data": data, "x": x, "points": points, "derive": derive, "subset": subset},
            timeout,
            metadata,
        )

    def chisq_test(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        counts: Sequence[int] = (),
        nrow: int | None = None,
        correct: bool = True,
        p: Sequence[float] = (),
        simulate_p_value: bool = False,
        b: int = 2000,
        seed: int | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ChisqTestResponse:
        """Test a table of counts by chi-squared, with measures of association.

        Args:
            data: The table, with a row for each subject. Not needed with `counts`.
            x: The categories that make the rows. A column's name.
            y: The categories that make the columns. A column's name.
            counts: In place of `data`: the cells of a table of counts, row by row.
            nrow: The number of rows in `counts`. Not needed for a 2 x 2 table. At least 1.
            correct: Apply Yates's continuity correction to a 2 x 2 table.
            p: For `x` alone, or one row of `counts`: each category's probability under the null
                hypothesis. Equal if unset. Above 0 and below 1.
            simulate_p_value: Estimate the p-value from random tables with the same totals.
            b: How many random tables to draw. At least 1.
            seed: The seed of the random tables. One is drawn and reported if unset.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "ChisqTest",
            results.ChisqTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "counts": counts,
                "nrow": nrow,
                "correct": correct,
                "p": p,
                "simulate_p_value": simulate_p_value,
                "b": b,
                "seed": seed,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def fisher_test(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        counts: Sequence[int] = (),
        nrow: int | None = None,
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        null_value: float = 1.0,
        simulate_p_value: bool = False,
        b: int = 2000,
        seed: int | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FisherTestResponse:
        """Test a table of counts by Fisher's exact test.

        Args:
            data: The table, with a row for each subject. Not needed with `counts`.
            x: The categories that make the rows. A column's name.
            y: The categories that make the columns. A column's name.
            counts: In place of `data`: the cells of a table of counts, row by row.
            nrow: The number of rows in `counts`. Not needed for a 2 x 2 table. At least 1.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            null_value: A 2 x 2 table's odds ratio under the null hypothesis; `or` in R. Above
                0.
            simulate_p_value: Estimate the p-value from random tables with the same totals.
            b: How many random tables to draw. At least 1.
            seed: The seed of the random tables. One is drawn and reported if unset.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "FisherTest",
            results.FisherTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "counts": counts,
                "nrow": nrow,
                "alternative": alternative,
                "conf_level": conf_level,
                "null_value": null_value,
                "simulate_p_value": simulate_p_value,
                "b": b,
                "seed": seed,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def mcnemar_test(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        counts: Sequence[int] = (),
        positive: Label | None = None,
        correct: bool = True,
        exact: bool = False,
        conf_method: results.McnemarTestConfMethod | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        formula: str | None = None,
        id: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.McnemarTestResponse:
        """Compare paired proportions by McNemar's test.

        Args:
            data: The table, with a row for each subject. Not needed with `counts`.
            x: The first result. A column's name.
            y: The second result, in the same categories. A column's name.
            counts: In place of `data`: a square table, row by row. For two categories: both
                positive, only the first positive, only the second positive, neither.
            positive: The result whose proportions are compared. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            correct: Correct a 2 x 2 table's statistic for continuity.
            exact: Take the p-value from the binomial distribution of the discordant pairs.
            conf_method: The interval for the risk difference. Unset, it is Tango's, or the
                simple one with `as_r`. `simple`: The standard error is sqrt(b + c) / n, as in
                McNemar's test. `wald`: The standard error is sqrt(b + c - (b - c)^2 / n) / n.
                `tango`: Tango's score interval, which holds its level with few discordant
                pairs.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            formula: In place of `x` and `y`, when a row is one result: the result and two
                conditions, such as "call ~ modality".
            id: With `formula`: the column, such as the patient, that says which two rows are a
                pair. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "McnemarTest",
            results.McnemarTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "counts": counts,
                "positive": positive,
                "correct": correct,
                "exact": exact,
                "conf_method": conf_method,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "formula": formula,
                "id": id,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def p_adjust(
        self,
        data: TableLike | None = None,
        *,
        column: str | None = None,
        p: Sequence[float] = (),
        method: results.PAdjustMethod = "holm",
        n: int | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PAdjustResponse:
        """Adjust p-values for multiple comparisons.

        Args:
            data: A table with a column of p-values, in place of `p`.
            column: That column. A missing p-value stays missing, and is not counted as a test.
                A column's name.
            p: The p-values. At least 0 and at most 1.
            method: The adjustment. `holm`: Holm's step-down method; controls the family-wise
                error rate under any dependence. `hochberg`: Hochberg's step-up method, for
                independent or positively dependent tests. `hommel`: Hommel's method, for the
                same tests; a little more powerful. `bonferroni`: Multiply by the number of
                tests. `bh`: Benjamini and Hochberg's false discovery rate. `by`: Benjamini and
                Yekutieli's false discovery rate, under any dependence. `fdr`: Another name for
                Benjamini and Hochberg's method. `none`: No adjustment.
            n: The number of tests, if there were more than are given.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PAdjust",
            results.PAdjustResponse,
            {
                "data": data,
                "column": column,
                "p": p,
                "method": method,
                "n": n,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def cor_test(
        self,
        data: TableLike,
        *,
        x: str,
        y: str,
        method: results.CorTestMethod = "pearson",
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        null_value: float = 0.0,
        exact: bool | None = None,
        continuity: bool = False,
        positive: Label | None = None,
        points: bool = False,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CorTestResponse:
        """Estimate and test the correlation of two columns.

        Args:
            data: The table.
            x: One column. A column's name.
            y: The other. A column's name.
            method: The coefficient. `pearson`: Pearson's linear correlation. `spearman`:
                Spearman's rank correlation. `kendall`: Kendall's tau-b. `point_biserial`:
                Pearson's correlation between two classes, in either column, and a measurement.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            null_value: The Pearson or point-biserial correlation under the null hypothesis. Any
                but 0 is tested by Fisher's z. Above -1 and below 1.
            exact: Whether a rank correlation's p-value is exact, which needs no ties. If unset,
                it is for Kendall below 50 rows; Spearman's is exact to 9 rows and an Edgeworth
                series to 1,290.
            continuity: Correct a rank correlation's approximate p-value for continuity.
            positive: For the point-biserial correlation, the class that counts as 1. Not needed
                for 0/1, true/false, yes/no or positive/negative.
            points: Whether to return the points of the scatter plot.
            as_r: Give R's numbers: Fisher's interval and the t test for normal pairs, even
                where they miss their stated level, and ranks that keep apart values which
                differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "CorTest",
            results.CorTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "method": method,
                "alternative": alternative,
                "conf_level": conf_level,
                "null_value": null_value,
                "exact": exact,
                "continuity": continuity,
                "positive": positive,
                "points": points,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def cor_matrix(
        self,
        data: TableLike,
        *,
        columns: Sequence[str],
        method: results.CorMatrixMethod = "pearson",
        use: results.CorMatrixUse = "pairwise_complete_obs",
        adjust: results.PAdjustMethod = "holm",
        conf_level: float = 0.95,
        exact: bool | None = None,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CorMatrixResponse:
        """Correlate every pair of several columns.

        Args:
            data: The table.
            columns: Two or more columns. A column's name.
            method: The coefficient. `pearson`: Pearson's linear correlation. `spearman`:
                Spearman's rank correlation. `kendall`: Kendall's tau-b.
            use: Which rows a pair uses. `pairwise_complete_obs`: Each pair uses the rows that
                have both of its values. `complete_obs`: Every pair uses the rows that have all
                the columns.
            adjust: How the p-values are adjusted for the number of pairs tested. `holm`: Holm's
                step-down method; controls the family-wise error rate under any dependence.
                `hochberg`: Hochberg's step-up method, for independent or positively dependent
                tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
                `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's
                false discovery rate. `by`: Benjamini and Yekutieli's false discovery rate,
                under any dependence. `fdr`: Another name for Benjamini and Hochberg's method.
                `none`: No adjustment.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            exact: Whether a rank correlation's p-value is exact, which needs no ties. If unset,
                it is for Kendall below 50 rows; Spearman's is exact to 9 rows and an Edgeworth
                series to 1,290.
            as_r: Give R's numbers: Fisher's interval and the t test for normal pairs, even
                where they miss their stated level, and ranks that keep apart values which
                differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "CorMatrix",
            results.CorMatrixResponse,
            {
                "data": data,
                "columns": columns,
                "method": method,
                "use": use,
                "adjust": adjust,
                "conf_level": conf_level,
                "exact": exact,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def polychoric(
        self,
        data: TableLike,
        *,
        x: str,
        y: str,
        ml: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PolychoricResponse:
        """Estimate the latent correlation of two ordinal scales.

        Each scale is taken to cut a normal variable into grades. For two binary columns this is
        the tetrachoric correlation.

        Args:
            data: The table.
            x: One column. A column's name.
            y: The other. A column's name.
            ml: Estimate the thresholds with the correlation, instead of first from the margins.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Polychoric",
            results.PolychoricResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "ml": ml,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def diagnostic_accuracy(
        self,
        data: TableLike | None = None,
        *,
        truth: str | None = None,
        test: str | None = None,
        positive: Label | None = None,
        test_positive: Label | None = None,
        threshold: float | None = None,
        direction: results.ScoreDirection = "higher",
        indeterminate: Sequence[Label] = (),
        tp: int | None = None,
        fp: int | None = None,
        fn: int | None = None,
        tn: int | None = None,
        indeterminate_diseased: int | None = None,
        indeterminate_healthy: int | None = None,
        reference_standard: bool = True,
        prevalence: float | None = None,
        interval: results.DiagnosticAccuracyInterval = "exact",
        conf_level: float = 0.95,
        curves: bool = False,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.DiagnosticAccuracyResponse:
        """Sensitivity, specificity and the other measures of a binary test.

        Takes a table with the truth and the test's result, or the four counts.

        Args:
            data: One row for each case. Not needed with the four counts.
            truth: The case's true state, or the comparator's result. Default: the column named
                truth.
            test: The test's result: a binary call, or a score with `threshold`. Default: the
                column named test.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            test_positive: The value of `test` that is a positive call. Not needed for those
                four codings, or for the words that `truth` uses.
            threshold: A score at or beyond this is a positive call. On an ordered scale of
                words it is the position, from 1.
            direction: With `threshold`: which scores are positive. `higher`: Higher scores:
                pROC's "<". `lower`: Lower scores: pROC's ">".
            indeterminate: The values of `test` that are neither positive nor negative.
            tp: True positives.
            fp: False positives.
            fn: False negatives.
            tn: True negatives.
            indeterminate_diseased: With the four counts: indeterminate results in diseased
                cases.
            indeterminate_healthy: With the four counts: indeterminate results in healthy cases.
            reference_standard: Whether `truth` is a reference standard. If it is only a
                comparator, percent agreement is reported instead of accuracy.
            prevalence: A prevalence at which to give predictive values, besides the sample's
                own. Above 0 and below 1.
            interval: The interval for proportions. `exact`: Clopper and Pearson's. `wilson`:
                Wilson's score interval, with no continuity correction.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            curves: Whether to return the probability after the test for pre-test probabilities
                from 0 to 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each gets its own result, and they are tested for
                interaction. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "DiagnosticAccuracy",
            results.DiagnosticAccuracyResponse,
            {
                "data": data,
                "truth": truth,
                "test": test,
                "positive": positive,
                "test_positive": test_positive,
                "threshold": threshold,
                "direction": direction,
                "indeterminate": indeterminate,
                "tp": tp,
                "fp": fp,
                "fn": fn,
                "tn": tn,
                "indeterminate_diseased": indeterminate_diseased,
                "indeterminate_healthy": indeterminate_healthy,
                "reference_standard": reference_standard,
                "prevalence": prevalence,
                "interval": interval,
                "conf_level": conf_level,
                "curves": curves,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def accuracy_table(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        tests: Sequence[str] = (),
        scores: Sequence[str] = (),
        thresholds: Sequence[float] = (),
        lower: Sequence[str] = (),
        each: Sequence[str] = (),
        positive: Label | None = None,
        test_positive: Label | None = None,
        indeterminate: Sequence[Label] = (),
        interval: results.DiagnosticAccuracyInterval = "exact",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.AccuracyTableResponse:
        """The accuracy of several tests, scores or readers, side by side.

        Gives each one's counts, sensitivity, specificity, predictive values and accuracy, at a
        given threshold or at Youden's, and each score's AUC. It does not compare them.

        Args:
            data: One row for each case, or with `each` for each read of a case.
            truth: The case's true state. Default: the column named truth.
            tests: Columns of binary calls. A column's name.
            scores: Columns of numbers or ordered grades. A column's name.
            thresholds: One for all `scores`, or one for each: a score at or beyond it is a
                positive call. On an ordered scale of words it is the position, from 1. Unset,
                each is Youden's.
            lower: Those of `scores` whose lower values point to disease. A column's name.
            each: Columns, such as the reader and the modality, each combination of which is
                shown by itself. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            test_positive: The value of `tests` that is a positive call. Not needed for those
                four codings, or for the words that `truth` uses.
            indeterminate: The values of `tests` that are neither positive nor negative.
            interval: The interval for proportions. `exact`: Clopper and Pearson's. `wilson`:
                Wilson's score interval, with no continuity correction.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats within a combination of `each`. Default: any named patient,
                patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid,
                participant, participantid, case, caseid, caseno, casenumber, patid, ptid,
                subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
                studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each test keeps its threshold in all of them, and they
                are tested for interaction. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "AccuracyTable",
            results.AccuracyTableResponse,
            {
                "data": data,
                "truth": truth,
                "tests": tests,
                "scores": scores,
                "thresholds": thresholds,
                "lower": lower,
                "each": each,
                "positive": positive,
                "test_positive": test_positive,
                "indeterminate": indeterminate,
                "interval": interval,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def post_test_probability(
        self,
        *,
        pretest: float,
        sensitivity: float | None = None,
        specificity: float | None = None,
        lr_positive: float | None = None,
        lr_negative: float | None = None,
        curves: bool = False,
        other_ratios: Sequence[float] = (),
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PostTestProbabilityResponse:
        """The probability of disease after a positive and a negative result.

        Takes the test's sensitivity and specificity, or its likelihood ratios.

        Args:
            pretest: The probability of disease before the test. At least 0 and at most 1.
            sensitivity: The test's sensitivity. At least 0 and at most 1.
            specificity: The test's specificity. At least 0 and at most 1.
            lr_positive: Instead of those two: the likelihood ratio of a positive result. At
                least 0.
            lr_negative: And that of a negative result. Either ratio may be given alone. At
                least 0.
            curves: Whether to return the probability after the test for pre-test probabilities
                from 0 to 1.
            other_ratios: With `curves`: up to 12 likelihood ratios to set beside the test's
                own; unset for 10, 5, 2, 0.5, 0.2 and 0.1. Above 0.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PostTestProbability",
            results.PostTestProbabilityResponse,
            {
                "pretest": pretest,
                "sensitivity": sensitivity,
                "specificity": specificity,
                "lr_positive": lr_positive,
                "lr_negative": lr_negative,
                "curves": curves,
                "other_ratios": other_ratios,
            },
            timeout,
            metadata,
        )

    def roc(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        score: str | None = None,
        positive: Label | None = None,
        direction: results.ScoreDirection = "higher",
        cluster: str | None = None,
        method: results.RocMethod = "delong",
        partial_specificity: Sequence[float] = (),
        partial_sensitivity: Sequence[float] = (),
        at_specificity: Sequence[float] = (),
        at_sensitivity: Sequence[float] = (),
        curve: bool = True,
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        fit: results.RocFit | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RocResponse:
        """The empirical ROC curve of a score, its area, and operating points.

        Args:
            data: One row for each case, or for each lesion when `cluster` is given.
            truth: The case's true state. Default: the column named truth.
            score: Numbers, or an ordered factor. Default: the column named score.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            direction: Which scores point to disease. `higher`: Higher scores: pROC's "<".
                `lower`: Lower scores: pROC's ">".
            cluster: The patient, when a patient has several lesions. Patients are then the unit
                of sampling. A column's name.
            method: How standard errors and intervals are found. `delong`: DeLong's placement
                values, with Obuchowski's extension to clusters. `bootstrap`: Resampling of
                healthy and of diseased cases, or of patients.
            partial_specificity: The two ends of a range of specificity, for a partial area. At
                least 0 and at most 1.
            partial_sensitivity: The two ends of a range of sensitivity, for a partial area. At
                least 0 and at most 1.
            at_specificity: Specificities at which to give an operating point. At least 0 and at
                most 1.
            at_sensitivity: Sensitivities at which to give an operating point. At least 0 and at
                most 1.
            curve: Whether to return every point of the curve.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each gets its own result, and they are tested for
                interaction. A column's name.
            fit: Fit a smooth curve too, and give its area with a jackknife interval.
                `binormal`: The binormal curve, which can hook below the diagonal.
                `proper_binormal`: Metz and Pan's proper binormal curve, which never does.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Roc",
            results.RocResponse,
            {
                "data": data,
                "truth": truth,
                "score": score,
                "positive": positive,
                "direction": direction,
                "cluster": cluster,
                "method": method,
                "partial_specificity": partial_specificity,
                "partial_sensitivity": partial_sensitivity,
                "at_specificity": at_specificity,
                "at_sensitivity": at_sensitivity,
                "curve": curve,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "fit": fit,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def roc_test(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        x: str,
        y: str | None = None,
        group: str | None = None,
        positive: Label | None = None,
        paired: bool = True,
        direction: results.ScoreDirection = "higher",
        direction_y: results.ScoreDirection | None = None,
        cluster: str | None = None,
        method: results.RocMethod = "delong",
        partial_specificity: Sequence[float] = (),
        partial_sensitivity: Sequence[float] = (),
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        curve: bool = False,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        margin: float | None = None,
        reference: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RocTestResponse:
        """Compare the areas under two ROC curves.

        The curves are two scores of the same cases (`x` and `y`), or one score in two groups of
        cases (`x` and `group`).

        Args:
            data: One row for each case, or for each lesion when `cluster` is given.
            truth: The case's true state. Default: the column named truth.
            x: The first score. A column's name.
            y: The second score. A column's name.
            group: Instead of `y`: two independent groups of cases, in which the areas of `x`
                are compared. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            paired: With `y`: whether the scores are of the same cases. If not, each curve uses
                the rows that have its score.
            direction: Which scores point to disease. `higher`: Higher scores: pROC's "<".
                `lower`: Lower scores: pROC's ">".
            direction_y: The same for `y`, where it differs from `direction`. `higher`: Higher
                scores: pROC's "<". `lower`: Lower scores: pROC's ">".
            cluster: The patient, when a patient has several lesions. Patients are then the unit
                of sampling. A column's name.
            method: How standard errors and intervals are found. `delong`: DeLong's placement
                values, with Obuchowski's extension to clusters. `bootstrap`: Resampling of
                healthy and of diseased cases, or of patients.
            partial_specificity: The two ends of a range of specificity, for a partial area. At
                least 0 and at most 1.
            partial_sensitivity: The two ends of a range of sensitivity, for a partial area. At
                least 0 and at most 1.
            alternative: The alternative hypothesis about the first area minus the second.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            curve: Whether to return every point of the two curves.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each gets its own result, and they are tested for
                interaction. A column's name.
            margin: Tests non-inferiority: that the first area falls short of the second by less
                than this. Above 0 and below 1.
            reference: With `group`: the one whose area is the second. Needed with `margin`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "RocTest",
            results.RocTestResponse,
            {
                "data": data,
                "truth": truth,
                "x": x,
                "y": y,
                "group": group,
                "positive": positive,
                "paired": paired,
                "direction": direction,
                "direction_y": direction_y,
                "cluster": cluster,
                "method": method,
                "partial_specificity": partial_specificity,
                "partial_sensitivity": partial_sensitivity,
                "alternative": alternative,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
                "curve": curve,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "margin": margin,
                "reference": reference,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def calibration(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        probability: str | None = None,
        positive: Label | None = None,
        bins: int = 10,
        span: float = 0.75,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CalibrationResponse:
        """How well predicted probabilities match what was observed.

        Args:
            data: One row for each case.
            truth: The case's true state. Default: the column named truth.
            probability: The predicted probability of disease, from 0 to 1. Default: the column
                named probability.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            bins: The number of groups, cut at quantiles of the probability. Ties can leave
                fewer. At least 1 and at most 1000.
            span: The share of the cases that each point of the smooth curve uses. Above 0 and
                at most 1.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Calibration",
            results.CalibrationResponse,
            {
                "data": data,
                "truth": truth,
                "probability": probability,
                "positive": positive,
                "bins": bins,
                "span": span,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def gee(
        self,
        data: TableLike,
        *,
        formula: str,
        id: str,
        family: results.RegressionFamily = "gaussian",
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        corstr: results.GeeCorstr = "independence",
        weights: str | None = None,
        vcov: results.RobustCovariance = "hc0",
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        newdata: TableLike | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GeeResponse:
        """Fit a population-average model to clustered rows, by generalized estimating equations.

        Errors are robust, and intervals and tests are corrected for few clusters.

        Args:
            data: The table.
            formula: The model, such as malignant ~ size + sex.
            id: The clusters, such as patients. Their rows need not be together. A column's
                name.
            family: The distribution of the outcome. `gaussian`: Normal; links identity, log and
                inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
                probit, cloglog, log and identity. `poisson`: Counts; links log, identity and
                sqrt. `gamma`: Positive amounts; links inverse, log and identity.
                `quasibinomial`: Binomial with an estimated dispersion. `quasipoisson`: Poisson
                with an estimated dispersion. `negative_binomial`: Counts whose variance is mu +
                mu^2 / theta; links log, identity and sqrt. Only in `glm`. `inverse_gaussian`:
                Positive amounts whose variance is as mu^3; links inverse_square, inverse, log
                and identity. `quasi`: Only a `variance` and a `link`, which unset is the
                identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            corstr: The working correlation. `independence`: None: each row counts the same.
                `exchangeable`: The same for any two rows: those of a large cluster count for
                less.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            vcov: The standard errors: hc0 is the plain sandwich, as in R's geepack, and hc1 is
                scaled for the numbers of clusters and coefficients. Either way, few clusters
                widen the intervals. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            newdata: Rows to predict.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            validation: Other patients, with their outcomes and `id`, in whom to measure the
                model's performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Gee",
            results.GeeResponse,
            {
                "data": data,
                "formula": formula,
                "id": id,
                "family": family,
                "link": link,
                "positive": positive,
                "corstr": corstr,
                "weights": weights,
                "vcov": vcov,
                "reduced": reduced,
                "contrasts": contrasts,
                "newdata": newdata,
                "conf_level": conf_level,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def ordinal_summary(
        self,
        data: TableLike,
        *,
        formula: str,
        levels: Sequence[Label] = (),
        weights: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.OrdinalSummaryResponse:
        """Summarise ratings on an ordinal scale.

        Gives each group's counts, its median and mode in the scale's own words, and its mean
        opinion score.

        Args:
            data: One row for each rating.
            formula: rating ~ group. Several variables give a group for each combination, and
                rating ~ 1 gives one.
            levels: Every grade of the scale, lowest first, used or not. Not needed for numbers
                or an ordered factor.
            weights: The number of ratings that each row stands for. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "OrdinalSummary",
            results.OrdinalSummaryResponse,
            {
                "data": data,
                "formula": formula,
                "levels": levels,
                "weights": weights,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def vgc(
        self,
        data: TableLike,
        *,
        formula: str,
        levels: Sequence[Label] = (),
        reference: Label | None = None,
        compared: Label | None = None,
        case: str | None = None,
        observer: str | None = None,
        fixed_observers: bool = False,
        weights: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        margin: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.VgcResponse:
        """Compare two conditions by visual grading characteristics.

        Gives the VGC curve and its area: the chance that an image of the compared condition is
        rated above one of the reference, with ties counted as half. An area of 0.5 favours
        neither.

        Args:
            data: One row for each rating.
            formula: rating ~ condition.
            levels: Every grade of the scale, lowest first. Not needed for numbers or an ordered
                factor.
            reference: The condition on the horizontal axis. Unset, it is the first of the two.
            compared: The condition on the vertical axis. Needed, with `reference`, when there
                are more than two.
            case: The patient or object that was imaged. Cases are then the unit of sampling,
                which allows for pairing and for repeated ratings. Without it, all ratings are
                taken as independent. A column's name.
            observer: Who rated; needs `case`. The area is then the mean of the observers' own
                areas. A column's name.
            fixed_observers: Limit the conclusion to these observers, instead of extending it to
                others like them.
            weights: The number of independent ratings that each row stands for. A column's
                name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give the symmetric intervals and tests, even where they miss their stated
                level.
            margin: Tests non-inferiority: that the area falls short of 0.5 by less than this.
                Needs `reference` or `compared`, and higher grades to be better. Above 0 and
                below 0.5.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Vgc",
            results.VgcResponse,
            {
                "data": data,
                "formula": formula,
                "levels": levels,
                "reference": reference,
                "compared": compared,
                "case": case,
                "observer": observer,
                "fixed_observers": fixed_observers,
                "weights": weights,
                "conf_level": conf_level,
                "as_r": as_r,
                "margin": margin,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def impute(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.ModelKind,
        family: results.RegressionFamily | None = None,
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        dist: results.SurvregDist | None = None,
        auxiliary: Sequence[str] = (),
        m: int | None = None,
        maxit: int = 10,
        seed: int | None = None,
        contrasts: Sequence[str] = (),
        conf_level: float = 0.95,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.ImputeResponse:
        """Fit a model to a table with gaps, by multiple imputation.

        Fills the gaps several times by chained equations, fits the model to each completed
        table, and pools the fits by Rubin's rules, as R's mice does. The rows must be
        independent.

        Args:
            data: The table, with one row for each patient.
            formula: The model's formula, such as Surv(months, died) ~ age + stage +
                log(volume).
            model: The kind of model: lm, glm, clm, multinom, coxph or survreg. `lm`: A linear
                model. `glm`: A generalized linear model, with `family` and `link`. `coxph`:
                Cox's model, with Efron's method for ties. `survreg`: An accelerated failure
                time model, with `dist`. `clm`: A cumulative link model for grades, with `link`.
                `multinom`: A multinomial logistic model. `lmer`: A linear mixed model, by REML.
                `glmer`: A mixed model for events or counts, with `family` and `link`. `clmm`: A
                cumulative link mixed model, with `link`. `glmnet`: A penalised linear, logistic
                or Cox model, with `family`, `alpha` and `s`. `gee`: Estimating equations for
                rows that share an `id`, with `family`, `link` and `corstr`. `crr`: Fine and
                Gray's model, with `failcode` and `censored`.
            family: For glm: the distribution of the outcome. Unset, it is gaussian. `gaussian`:
                Normal; links identity, log and inverse. `binomial`: Events, shares or
                cbind(successes, failures); links logit, probit, cloglog, log and identity.
                `poisson`: Counts; links log, identity and sqrt. `gamma`: Positive amounts;
                links inverse, log and identity. `quasibinomial`: Binomial with an estimated
                dispersion. `quasipoisson`: Poisson with an estimated dispersion.
                `negative_binomial`: Counts whose variance is mu + mu^2 / theta; links log,
                identity and sqrt. Only in `glm`. `inverse_gaussian`: Positive amounts whose
                variance is as mu^3; links inverse_square, inverse, log and identity. `quasi`:
                Only a `variance` and a `link`, which unset is the identity. Only in `glm`.
            link: For glm and clm: the link. Unset, it is the usual one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: For a binomial glm: the value of the outcome that is the event.
            dist: For survreg: the distribution of the times. Unset, it is weibull. `weibull`:
                Weibull. `exponential`: Exponential: Weibull with a scale of 1. `lognormal`:
                Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal, for time itself and
                not its logarithm. `logistic`: Logistic, for time itself and not its logarithm.
            auxiliary: Further columns that predict the missing values, or who lacks them. The
                model leaves them out. A column's name.
            m: The number of imputations. Unset, it is the percentage of incomplete rows, and at
                least 20. At least 5 and at most 1000.
            maxit: The rounds of the chained equations in each imputation. At least 1 and at
                most 200.
            seed: The seed of the imputations. Unset, one is drawn and reported.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return self._analyse(
            "Impute",
            results.ImputeResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "family": family,
                "link": link,
                "positive": positive,
                "dist": dist,
                "auxiliary": auxiliary,
                "m": m,
                "maxit": maxit,
                "seed": seed,
                "contrasts": contrasts,
                "conf_level": conf_level,
                "id_columns": id_columns,
                "independent": independent,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
            progress,
        )

    def jafroc(
        self,
        data: TableLike,
        *,
        lesions: TableLike,
        reads: TableLike | None = None,
        fom: results.JafrocFom = "wafroc",
        rating: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        lesion: str | None = None,
        weight: str | None = None,
        cluster: str | None = None,
        threshold: float | None = None,
        false_mark_rates: Sequence[float] = (),
        method: results.JafrocMethod = "orh",
        fixed: results.MrmcFixed = "none",
        reference: Label | None = None,
        margin: float | None = None,
        standalone: Label | None = None,
        by: str | None = None,
        conf_level: float = 0.95,
        cases_read: bool = False,
        as_r: bool = False,
        standalone_threshold: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.JafrocResponse:
        """Analyse a free-response reader study.

        Readers mark and rate whatever they suspect, and get credit only for marks on lesions.
        Gives a figure of merit, lesion sensitivity and false marks per case for each modality,
        and their differences, allowing for the variation of both readers and cases.

        Args:
            data: The marks: one row for each, with its modality, reader, case, lesion and
                rating.
            lesions: The truth: one row for each lesion, with its case and any weight, and one
                row with no lesion for each healthy case.
            reads: Who read what: one row for each case that a reader read in a modality. A
                column that is left out stands for all its values. Unset, every reader read
                every case in every modality.
            fom: The figure of merit. `wafroc`: Area under the weighted AFROC curve, in which
                each diseased case counts equally. `afroc`: Area under the AFROC curve, in which
                each lesion counts equally. `inferred_roc`: Area under the ROC curve of each
                case's highest mark, wherever that is.
            rating: The mark's score, higher when a lesion is more likely. Default: the column
                named rating.
            modality: The modality or reading condition. Without one, the study has a single
                modality. Default: the column named modality or treatment.
            reader: Who made the mark. Default: the column named reader.
            case: What was read. Default: the column named case.
            lesion: Which of the case's lesions. It is missing for a false mark, and for a
                healthy case. Default: the column named lesion.
            weight: In `lesions`: the lesion's share of its case, for wAFROC. A case's weights
                add up to 1. Without any, or if all are 0, its lesions count equally. Default:
                the column named weight.
            cluster: In `lesions`: the patient, when a patient has several cases. Patients are
                then the unit of sampling. A column's name.
            threshold: For lesion sensitivity and false marks per case: the lowest rating that
                counts. On an ordered scale of words it is the position, from 1. Unset, every
                mark counts.
            false_mark_rates: Numbers of false marks per case at which to give lesion
                sensitivity, such as 0.5, 1 and 2. Above 0 and at most 1000.
            method: How standard errors and tests are found. `orh`: Obuchowski-Rockette with
                Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the original degrees
                of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values,
                with Hillis's degrees of freedom.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            margin: Tests non-inferiority: that each modality's figure of merit falls short of
                that of `reference` by less than this. Above 0 and below 1.
            standalone: The reader that is an algorithm. It is compared with the other readers
                on the cases they read.
            by: A column of subgroups: of cases or lesions in `lesions`, or of readers. Each
                subgroup gets its own figure of merit, and they are tested for interaction. A
                column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            cases_read: Return which cases each reader read.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            derive: New columns, each as "name = expression" in the formula language. Each is
                made in the tables that have its sources.
            subset: A condition that picks cases or lesions by columns of `lesions`, or readers
                or modalities.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Jafroc",
            results.JafrocResponse,
            {
                "data": data,
                "lesions": lesions,
                "reads": reads,
                "fom": fom,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "lesion": lesion,
                "weight": weight,
                "cluster": cluster,
                "threshold": threshold,
                "false_mark_rates": false_mark_rates,
                "method": method,
                "fixed": fixed,
                "reference": reference,
                "margin": margin,
                "standalone": standalone,
                "by": by,
                "conf_level": conf_level,
                "cases_read": cases_read,
                "as_r": as_r,
                "standalone_threshold": standalone_threshold,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def lmer(
        self,
        data: TableLike,
        *,
        formula: str,
        reml: bool = True,
        weights: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.LmerResponse:
        """Fit a linear mixed model.

        For a measurement that is repeated over observers, patients or other groups, crossed or
        nested. Tests use Satterthwaite's degrees of freedom, as in R's lmerTest.

        Args:
            data: The table.
            formula: The model, such as annoyance ~ processing + (processing | observer) + (1 |
                patient/view).
            reml: Fit by restricted maximum likelihood. The test against `reduced` always uses
                maximum likelihood.
            weights: Each row's precision: its residual variance is sigma squared over this. A
                column's name.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Lmer",
            results.LmerResponse,
            {
                "data": data,
                "formula": formula,
                "reml": reml,
                "weights": weights,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def glmer(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.GlmerFamily,
        link: results.GlmerLink | None = None,
        positive: Label | None = None,
        weights: str | None = None,
        n_agq: int = 1,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GlmerResponse:
        """Fit a mixed model for events or counts.

        Logistic, Poisson or gamma regression with crossed or nested random effects, as in R's
        lme4.

        Args:
            data: The table.
            formula: The model, such as usable ~ processing + (1 | observer) + (1 | image). A
                binomial outcome is an event, cbind(successes, failures), or a proportion with
                `weights`.
            family: The distribution of the outcome. `binomial`: Events. `poisson`: Counts.
                `gamma`: Positive, skewed amounts, such as doses or reading times. Set `link` to
                log.
            link: The link function. Unset, it is logit for binomial and log for poisson.
                `logit`: Log odds, for binomial. `probit`: The normal quantile, for binomial.
                `cloglog`: Complementary log-log, for binomial. `log`: The logarithm, for
                poisson and gamma.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            weights: How many times each row counts; for a proportion, its number of trials. A
                column's name.
            n_agq: Nodes of adaptive Gauss-Hermite quadrature. 1 is Laplace's approximation;
                more need a model with one random effect, such as (1 | patient). 0 is lme4's
                rougher fit, which finds the coefficients together with the modes. At most 100.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Glmer",
            results.GlmerResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "link": link,
                "positive": positive,
                "weights": weights,
                "n_agq": n_agq,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def clm(
        self,
        data: TableLike,
        *,
        formula: str,
        link: results.CumulativeLink = "logit",
        nominal: str | None = None,
        weights: str | None = None,
        nominal_test: bool = True,
        numerator: Sequence[str] = (),
        denominator: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        conf_method: results.ClmConfMethod | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        threshold: results.ThresholdPattern = "flexible",
        scale: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ClmResponse:
        """Fit a cumulative link model to grades.

        Proportional-odds regression for independent ratings, with nominal effects and a test of
        proportional odds, as in R's ordinal::clm.

        Args:
            data: The table.
            formula: The model, such as score ~ processing + noise. The outcome is numbers, an
                ordered factor, or words put in order as in ordered(quality, levels = c("poor",
                "fair", "good")).
            link: The link function. `logit`: Log odds: proportional odds. `probit`: The normal
                quantile. `cloglog`: Complementary log-log: proportional hazards. `loglog`: Log-
                log: the complementary log-log of the reversed scale. `cauchit`: The Cauchy
                quantile, whose heavy tails discount stray grades.
            nominal: Predictors with a separate effect at each threshold, such as ~ processing.
            weights: How many times each row counts. A column's name.
            nominal_test: Test proportional odds, by refitting with each term as a nominal
                effect.
            numerator: Coefficients to divide by `denominator`, such as processingB.
            denominator: The coefficient to divide by. When it is a logarithm, such as
                log(dose), the dose reduction that each numerator allows is reported too.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            conf_method: How the coefficients' intervals are found. Unset, by profile, or by
                Wald with a robust covariance. `profile`: From the profile likelihood, as R's
                confint does. `wald`: From the standard error.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            vcov: The coefficients' covariance: classical, hc0 or hc1. Unset, it is classical,
                or with `cluster` hc0. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            threshold: How the thresholds are spaced. `flexible`: Each is free. `symmetric`:
                Symmetric about their centre. `symmetric2`: Symmetric about zero: where all
                predictors are zero, opposite grades are equally likely under a symmetric link.
                `equidistant`: Equally spaced.
            scale: Predictors that change the spread of the latent grade, such as ~ processing.
                There are then no odds ratios.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Clm",
            results.ClmResponse,
            {
                "data": data,
                "formula": formula,
                "link": link,
                "nominal": nominal,
                "weights": weights,
                "nominal_test": nominal_test,
                "numerator": numerator,
                "denominator": denominator,
                "reduced": reduced,
                "newdata": newdata,
                "conf_method": conf_method,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "vcov": vcov,
                "cluster": cluster,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "threshold": threshold,
                "scale": scale,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def clmm(
        self,
        data: TableLike,
        *,
        formula: str,
        link: results.CumulativeLink = "logit",
        nominal: str | None = None,
        weights: str | None = None,
        n_agq: int = 1,
        nominal_test: bool = False,
        numerator: Sequence[str] = (),
        denominator: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        threshold: results.ThresholdPattern = "flexible",
        scale: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ClmmResponse:
        """Fit a cumulative link mixed model to grades.

        The multilevel proportional-odds model for ratings that share observers, patients or
        images, as in R's ordinal::clmm.

        Args:
            data: The table.
            formula: The model, such as score ~ processing + (1 | observer) + (1 | patient). The
                outcome is numbers, an ordered factor, or words put in order as in
                ordered(quality, levels = c("poor", "fair", "good")).
            link: The link function. `logit`: Log odds: proportional odds. `probit`: The normal
                quantile. `cloglog`: Complementary log-log: proportional hazards. `loglog`: Log-
                log: the complementary log-log of the reversed scale. `cauchit`: The Cauchy
                quantile, whose heavy tails discount stray grades.
            nominal: Predictors with a separate effect at each threshold, such as ~ processing.
            weights: How many times each row counts. A column's name.
            n_agq: Nodes of adaptive Gauss-Hermite quadrature. 1 is Laplace's approximation;
                more need a model with one random effect, such as (1 | patient). At least 1 and
                at most 100.
            nominal_test: Test proportional odds, by refitting with each term as a nominal
                effect.
            numerator: Coefficients to divide by `denominator`, such as processingB.
            denominator: The coefficient to divide by. When it is a logarithm, such as
                log(dose), the dose reduction that each numerator allows is reported too.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            threshold: How the thresholds are spaced. `flexible`: Each is free. `symmetric`:
                Symmetric about their centre. `symmetric2`: Symmetric about zero: where all
                predictors are zero, opposite grades are equally likely under a symmetric link.
                `equidistant`: Equally spaced.
            scale: Predictors that change the spread of the latent grade, such as ~ processing.
                There are then no odds ratios.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Clmm",
            results.ClmmResponse,
            {
                "data": data,
                "formula": formula,
                "link": link,
                "nominal": nominal,
                "weights": weights,
                "n_agq": n_agq,
                "nominal_test": nominal_test,
                "numerator": numerator,
                "denominator": denominator,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "threshold": threshold,
                "scale": scale,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def multilevel_multinom(
        self,
        data: TableLike,
        *,
        formula: str,
        reference: Label | None = None,
        weights: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MultilevelMultinomResponse:
        """Fit a multilevel multinomial model.

        For categories with no order, or grades whose odds are not proportional. Each category
        has its own coefficients and its own, correlated, random effects.

        Args:
            data: The table.
            formula: The model, such as quality ~ processing + (1 | observer) + (1 | patient).
            reference: The category that the others are compared with. Unset, it is the first.
            weights: How many times each row counts. A column's name.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as
                "good~dose - fair~dose", with each category before its term.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "MultilevelMultinom",
            results.MultilevelMultinomResponse,
            {
                "data": data,
                "formula": formula,
                "reference": reference,
                "weights": weights,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def glmnet(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.GlmnetFamily | None = None,
        positive: Label | None = None,
        alpha: float = 1.0,
        lambdas: Sequence[float] = (),
        nlambda: int = 100,
        lambda_min_ratio: float | None = None,
        s: results.GlmnetRule = "lambda_1se",
        nfolds: int = 10,
        cluster: str | None = None,
        fold: str | None = None,
        seed: int | None = None,
        unpenalised: str | None = None,
        standardize: bool = True,
        weights: str | None = None,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        coefficient_paths: bool = False,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        conf_level: float = 0.95,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GlmnetResponse:
        """Fit a lasso, ridge or elastic net, with a cross-validated penalty.

        For linear, logistic and Cox models, on thousands of features. There are no p-values or
        intervals, since the usual ones do not hold for features that the same data selected.

        Args:
            data: The table.
            formula: The model, such as malignant ~ . - id. The . leaves out `weights`,
                `cluster`, `fold` and `id`.
            family: The kind of outcome. Unset, it is cox for Surv(), and otherwise gaussian.
                `gaussian`: Numbers. `binomial`: Events. `cox`: Surv() times, with Breslow's
                method for ties.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            alpha: The lasso's share of the penalty: 1 is the lasso, 0 is ridge, and between is
                an elastic net. At least 0 and at most 1.
            lambdas: The penalties to try. With just one, nothing is cross-validated. Above 0.
            nlambda: Without `lambdas`: how many to try, from the least that selects nothing. At
                least 2 and at most 500.
            lambda_min_ratio: And the last as a share of the first. Unset, it is 0.01 if there
                are more features than rows, and otherwise 0.0001. Above 0 and below 1.
            s: The cross-validated penalty at which to give coefficients and predictions.
                `lambda_1se`: The largest whose deviance is within one standard error of the
                least. `lambda_min`: That with the least deviance.
            nfolds: The number of random folds. At least 3 and at most 1000.
            cluster: Groups of rows, such as patients, that are held out together. A column's
                name.
            fold: Each row's fold, instead of random folds. A column's name.
            seed: The seed of the random folds. Unset, one is drawn and reported.
            unpenalised: Terms of `formula` that are always kept and never shrunk, such as ~ age
                + sex.
            standardize: Penalise each coefficient for one standard deviation of its column,
                whatever its unit.
            weights: How much each row counts. Rows of weight 0 are dropped. A column's name.
            newdata: Rows to predict.
            times: For a Cox model: times at which to predict the survival of each row of
                `newdata`.
            coefficient_paths: Return the coefficients at every penalty.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            conf_level: The level of the confidence intervals of `validation`. Above 0 and below
                1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Glmnet",
            results.GlmnetResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "positive": positive,
                "alpha": alpha,
                "lambdas": lambdas,
                "nlambda": nlambda,
                "lambda_min_ratio": lambda_min_ratio,
                "s": s,
                "nfolds": nfolds,
                "cluster": cluster,
                "fold": fold,
                "seed": seed,
                "unpenalised": unpenalised,
                "standardize": standardize,
                "weights": weights,
                "newdata": newdata,
                "times": times,
                "coefficient_paths": coefficient_paths,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "conf_level": conf_level,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def power_cor_test(
        self,
        *,
        n: float | None = None,
        r: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        alternative: results.PowerAlternative = "two_sided",
        null_value: float = 0.0,
        strict: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerCorTestResponse:
        """Find the size or power of a test of a correlation.

        Uses Fisher's z, as Zou et al. (2003) do, and solves for the one of `n`, `r`, `power`
        and `sig_level` that is left unset.

        Args:
            n: Subjects, each measured on both variables. Above 3 and at most 1e+09.
            r: The true correlation. Above -1 and below 1.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-30 and below 1.
            alternative: The direction of the test. `two_sided`: Either way. `one_sided`: In the
                direction of the effect; for a t-test, as in R, above zero. `less`: Below the
                null value, or the first group below the second. `greater`: Above the null
                value, or the first group above the second.
            null_value: The correlation under the null hypothesis. Above -1 and below 1.
            strict: Count a two-sided test's rejections in the wrong direction too.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PowerCorTest",
            results.PowerCorTestResponse,
            {
                "n": n,
                "r": r,
                "power": power,
                "sig_level": sig_level,
                "alternative": alternative,
                "null_value": null_value,
                "strict": strict,
            },
            timeout,
            metadata,
        )

    def power_t_test(
        self,
        *,
        n: float | None = None,
        delta: float | None = None,
        sd: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        type: results.PowerTTestType = "two_sample",
        alternative: results.PowerAlternative = "two_sided",
        strict: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerTTestResponse:
        """Find the size or power of a t-test.

        Solves for the one of `n`, `delta`, `power`, `sd` and `sig_level` that is left unset.

        Args:
            n: Subjects in each group, or pairs. At least 2 and at most 1e+09.
            delta: The true difference in means. At least -1e+30 and at most 1e+30.
            sd: The standard deviation; for pairs, of their differences. Unset, it is 1, unless
                nothing else is left to solve for. At least 1e-30 and at most 1e+30.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-30 and below 1.
            type: The design. `two_sample`: Two independent groups of equal size and variance.
                `one_sample`: One group against a stated mean. `paired`: Two measurements of
                each subject.
            alternative: The direction of the test. `two_sided`: Either way. `one_sided`: In the
                direction of the effect; for a t-test, as in R, above zero. `less`: Below the
                null value, or the first group below the second. `greater`: Above the null
                value, or the first group above the second.
            strict: Count a two-sided test's rejections in the wrong direction too.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PowerTTest",
            results.PowerTTestResponse,
            {
                "n": n,
                "delta": delta,
                "sd": sd,
                "power": power,
                "sig_level": sig_level,
                "type": type,
                "alternative": alternative,
                "strict": strict,
            },
            timeout,
            metadata,
        )

    def power_prop_test(
        self,
        *,
        n: float | None = None,
        p1: float | None = None,
        p2: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        alternative: results.PowerAlternative = "two_sided",
        strict: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerPropTestResponse:
        """Find the size or power of a test of two independent proportions.

        Solves for the one of `n`, `p1`, `p2`, `power` and `sig_level` that is left unset.

        Args:
            n: Subjects in each group. At least 1 and at most 1e+09.
            p1: The true proportion in the first group. At least 0 and at most 1.
            p2: The true proportion in the second. When either is solved for, this is the larger
                unless `alternative` is greater. At least 0 and at most 1.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-30 and below 1.
            alternative: The direction of the test. `two_sided`: Either way. `one_sided`: In the
                direction of the effect; for a t-test, as in R, above zero. `less`: Below the
                null value, or the first group below the second. `greater`: Above the null
                value, or the first group above the second.
            strict: Count a two-sided test's rejections in the wrong direction too.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PowerPropTest",
            results.PowerPropTestResponse,
            {
                "n": n,
                "p1": p1,
                "p2": p2,
                "power": power,
                "sig_level": sig_level,
                "alternative": alternative,
                "strict": strict,
            },
            timeout,
            metadata,
        )

    def sample_size_accuracy(
        self,
        *,
        sensitivity: float | None = None,
        specificity: float | None = None,
        prevalence: float | None = None,
        precision: float | None = None,
        n: float | None = None,
        conf_level: float | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SampleSizeAccuracyResponse:
        """Find the size that estimates sensitivity and specificity precisely enough.

        Uses Buderer's (1996) formula, and solves for the one of `n`, `precision`, `prevalence`
        and `conf_level` that is left unset.

        Args:
            sensitivity: The expected sensitivity. Above 0 and below 1.
            specificity: The expected specificity. Above 0 and below 1.
            prevalence: The share of the subjects who are diseased. Above 0 and below 1.
            precision: Half the width of the confidence interval. Above 0 and below 1.
            n: Subjects in all. At least 2 and at most 1e+09.
            conf_level: The level of the interval. Unset, it is 0.95, unless nothing else is
                left to solve for. Above 0 and below 1.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "SampleSizeAccuracy",
            results.SampleSizeAccuracyResponse,
            {
                "sensitivity": sensitivity,
                "specificity": specificity,
                "prevalence": prevalence,
                "precision": precision,
                "n": n,
                "conf_level": conf_level,
            },
            timeout,
            metadata,
        )

    def power_mrmc(
        self,
        data: TableLike | None = None,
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
        partial: results.MrmcPartial = "specificity",
        min: float = 0.0,
        max: float = 1.0,
        normalize: bool = False,
        cov: results.MrmcCov = "jackknife",
        modality_reader: float | None = None,
        error: float | None = None,
        cov1: float | None = None,
        cov2: float | None = None,
        cov3: float | None = None,
        pilot_cases: int | None = None,
        n_readers: int | None = None,
        n_cases: int | None = None,
        effect: float | None = None,
        power: float | None = None,
        margin: float | None = None,
        sig_level: float | None = None,
        n_blocks: int = 1,
        fixed: results.MrmcFixed = "none",
        max_readers: int = 20,
        conf_level: float = 0.8,
        accuracy: float | None = None,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerMrmcResponse:
        """Find the readers, cases or power of a reader study of two modalities.

        Uses the method of Hillis et al. (2011), from a pilot study or stated variance
        components. It solves for the one of `n_readers`, `n_cases`, `effect` and `power` that
        is left unset. With neither count, it lists the counts that reach `power`.

        Args:
            data: A pilot's reads, as for `Mrmc`. Every reader must have read in every modality.
            truth: The case's true state. Default: the column named truth.
            rating: The reader's score or binary call. Default: the column named rating.
            modality: The modality or reading condition. Default: the column named modality or
                treatment.
            reader: Who read. Default: the column named reader.
            case: What was read. Default: the column named case.
            cluster: The patient, when a patient has several cases. All counts of cases are then
                of patients. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            endpoint: The measure of accuracy that is taken from the pilot, or to which the
                components refer. `auc`: Area under the empirical ROC curve. `partial_auc`: The
                part of that area from `min` to `max`. `binormal_auc`: Area under the binormal
                curve, fitted by maximum likelihood. `sensitivity`: Share of diseased cases
                called positive. `specificity`: Share of healthy cases called negative. `ppa`:
                Positive percent agreement: sensitivity against a comparator that is no
                reference standard. `npa`: Negative percent agreement: specificity against such
                a comparator. `proper_binormal_auc`: Area under the proper binormal curve, which
                never hooks, fitted by maximum likelihood.
            threshold: For sensitivity, specificity, PPA and NPA: a rating at or above this is a
                positive call.
            partial: The axis along which a partial area is taken. `specificity`: Sensitivity,
                integrated over a range of specificity. `sensitivity`: Specificity, integrated
                over a range of sensitivity.
            min: Where the partial area starts. At least 0 and below 1.
            max: Where the partial area ends. Above 0 and at most 1.
            normalize: Divide the partial area by the width of its range.
            cov: How the pilot's covariances over cases are estimated. `jackknife`: Leave out
                one case, or one cluster, at a time. `delong`: DeLong's placement values; not
                for partial or binormal areas. `unbiased`: The unbiased U-statistic; not for
                partial or binormal areas, or with `cluster`.
            modality_reader: The variance of the interaction of modality and reader. With a
                pilot, it replaces the pilot's estimate. At least -1 and at most 1.
            error: Without a pilot: the variance of one reader's accuracy in one modality, over
                samples of `pilot_cases` cases. Above 0 and at most 1.
            cov1: Likewise, the covariance for the same reader in different modalities. At least
                -1 and at most 1.
            cov2: Likewise, for different readers of the same cases in the same modality. At
                least -1 and at most 1.
            cov3: Likewise, for different readers of the same cases in different modalities. At
                least -1 and at most 1.
            pilot_cases: Without a pilot: the number of cases to which `error` and the
                covariances refer. At least 1.
            n_readers: Readers in all. Each reads in both modalities. At least 1 and at most
                1000.
            n_cases: Cases in all, diseased and healthy in the pilot's proportions, whatever the
                endpoint. At least 2 and at most 100000.
            effect: The true difference in accuracy, new minus standard. With `margin` it is 0
                when unset, unless nothing else is left to solve for. Above -1 and below 1.
            power: The probability that the test rejects. Above 0 and below 1.
            margin: Plans a one-sided test of non-inferiority: that the new modality falls short
                by less than this. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05 for the two-sided test of a
                difference, and 0.025 for the one-sided test of non-inferiority. At least 1e-30
                and below 1.
            n_blocks: Above 1, a split-plot design: readers and cases are divided evenly into
                this many blocks, and readers read only their own block's cases. At least 1 and
                at most 1000.
            fixed: What the conclusions will be limited to. `none`: They extend to other readers
                and other cases. `readers`: They hold for these readers only. `cases`: They hold
                for these cases only.
            max_readers: The most readers in `sizes`. At least 1 and at most 1000.
            conf_level: The level of the interval from `power_low` to `power_high`. Above 0 and
                below 1.
            accuracy: With `margin`: the modalities' mean accuracy, since the test is more
                cautious near 1. Unset, it is the pilot's, or else the one that `error` implies
                when half of the cases are diseased. Above 0 and below 1.
            as_r: Give Hillis's power of R's test, and take a pilot's variances as known.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PowerMrmc",
            results.PowerMrmcResponse,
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
                "partial": partial,
                "min": min,
                "max": max,
                "normalize": normalize,
                "cov": cov,
                "modality_reader": modality_reader,
                "error": error,
                "cov1": cov1,
                "cov2": cov2,
                "cov3": cov3,
                "pilot_cases": pilot_cases,
                "n_readers": n_readers,
                "n_cases": n_cases,
                "effect": effect,
                "power": power,
                "margin": margin,
                "sig_level": sig_level,
                "n_blocks": n_blocks,
                "fixed": fixed,
                "max_readers": max_readers,
                "conf_level": conf_level,
                "accuracy": accuracy,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def recommend_method(
        self,
        data: TableLike,
        *,
        outcome: str,
        predictors: Sequence[str],
        repeats: Sequence[str] = (),
        confounders: Sequence[str] = (),
        scale: results.OutcomeScale | None = None,
        levels: Sequence[Label] = (),
        positive: Label | None = None,
        aim: results.RecommendMethodAim = "effect",
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RecommendMethodResponse:
        """Name the analysis that suits a viewing study, and write its formula.

        Follows Keeble et al. (2016), from the outcome's scale, the repeats and the confounders.

        Args:
            data: The table: one row for each response.
            outcome: The response. A column's name.
            predictors: What the study compares, such as the processing or the dose. A column's
                name.
            repeats: What gives several rows, such as the observer, the patient and the image. A
                column's name.
            confounders: What may affect both the predictors and the outcome. A column's name.
            scale: The outcome's scale. Unset, it is ordinal if an order is declared. Otherwise
                two values are binary, up to 11 distinct numbers are ordinal, and more are
                continuous. `continuous`: Measurements, whose differences mean the same all
                along the scale. `ordinal`: Grades in order. `binary`: Two values. `nominal`:
                Categories without an order.
            levels: The outcome's grades, lowest first. Needed for grades in words, unless they
                are an ordered factor.
            positive: The value of a binary outcome that is the event. Not needed for 0/1,
                true/false, yes/no or positive/negative.
            aim: What the study is to find out. `effect`: How the predictors change the outcome.
                `agreement`: How well the readers or methods in `predictors` agree on the
                subjects in `repeats`. `repeatability`: How well a measurement repeats.
                `predictors` has the session, and then any reader.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "RecommendMethod",
            results.RecommendMethodResponse,
            {
                "data": data,
                "outcome": outcome,
                "predictors": predictors,
                "repeats": repeats,
                "confounders": confounders,
                "scale": scale,
                "levels": levels,
                "positive": positive,
                "aim": aim,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def simulate_power(
        self,
        *,
        outcome: results.SimulatePowerOutcome,
        n_observers: int,
        n_images: int,
        effect: float,
        observer_sd: float,
        image_sd: float,
        observer_effect_sd: float = 0.0,
        image_effect_sd: float = 0.0,
        images_per_patient: int = 1,
        patient_sd: float | None = None,
        design: results.SimulatePowerDesign = "paired",
        probabilities: Sequence[float] = (),
        baseline: float | None = None,
        sd: float | None = None,
        sig_level: float = 0.05,
        curve_images: Sequence[int] = (),
        studies: int = 1000,
        seed: int | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.SimulatePowerResponse:
        """Simulate the power of a viewing study that compares two conditions.

        Draws studies from a multilevel model, and fits each as `Clmm`, `Glmer` or `Lmer` would.

        Args:
            outcome: The kind of response, and so the model. `ordinal`: Grades, with
                proportional odds. `binary`: Yes or no, with a logit link. `linear`: A normal
                measurement.
            n_observers: Observers. At least 2 and at most 500.
            n_images: Original images in all. At least 2.
            effect: The true effect of the new condition, for a typical observer and image. Zero
                gives the test's type I error.
            observer_sd: The standard deviation between observers. At least 0.
            image_sd: The standard deviation between images; with `images_per_patient`, between
                those of one patient. At least 0.
            observer_effect_sd: The standard deviation of the effect between observers. Above 0,
                the model that is fitted has this term too. At least 0.
            image_effect_sd: The standard deviation of the effect between images, in a paired
                design. Above 0, the model that is fitted has this term too. At least 0.
            images_per_patient: Above 1, each patient gives this many images, and the model has
                a term for patients. At least 1.
            patient_sd: The standard deviation between patients. Needed with
                `images_per_patient`. At least 0.
            design: Which images are shown in which condition. `paired`: Each image is shown in
                both conditions, as with two kinds of processing. `unpaired`: Half of the
                patients are imaged in each condition, as with two machines.
            probabilities: For an ordinal outcome: each grade's probability, lowest first, for a
                typical observer and image in the standard condition. Unset, five equal ones.
                Above 0 and below 1.
            baseline: For a binary outcome: the event's probability for a typical observer and
                image in the standard condition. Unset, 0.5. Above 0 and below 1.
            sd: For a linear outcome: the residual standard deviation. Unset, 1. At least 1e-30
                and at most 1e+30.
            sig_level: The level of the two-sided test. At least 1e-10 and below 1.
            curve_images: Other numbers of images at which to simulate, for `curve`. Unset,
                about half and twice `n_images`. Give `n_images` itself for no others. At least
                2.
            studies: The number of studies to simulate at each size. At least 1.
            seed: The seed of the studies. Unset, one is drawn and reported.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return self._analyse(
            "SimulatePower",
            results.SimulatePowerResponse,
            {
                "outcome": outcome,
                "n_observers": n_observers,
                "n_images": n_images,
                "effect": effect,
                "observer_sd": observer_sd,
                "image_sd": image_sd,
                "observer_effect_sd": observer_effect_sd,
                "image_effect_sd": image_effect_sd,
                "images_per_patient": images_per_patient,
                "patient_sd": patient_sd,
                "design": design,
                "probabilities": probabilities,
                "baseline": baseline,
                "sd": sd,
                "sig_level": sig_level,
                "curve_images": curve_images,
                "studies": studies,
                "seed": seed,
            },
            timeout,
            metadata,
            progress,
        )

    def validate(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.ModelKind,
        family: results.RegressionFamily | None = None,
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        dist: results.SurvregDist | None = None,
        alpha: float | None = None,
        s: results.GlmnetRule | None = None,
        method: results.ValidateMethod = "cross_validation",
        k: int = 10,
        repeats: int | None = None,
        replicates: int = 200,
        id: str | None = None,
        fold: str | None = None,
        seed: int | None = None,
        screen: int | None = None,
        backward: bool = False,
        stay: float | None = None,
        keep: str | None = None,
        versus: str | None = None,
        horizon: float | None = None,
        validation: TableLike | None = None,
        predictions: bool = False,
        conf_level: float = 0.95,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        firth: bool = False,
        failcode: Label | None = None,
        censored: Label | None = None,
        corstr: results.GeeCorstr | None = None,
        impute: bool = False,
        auxiliary: Sequence[str] = (),
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.ValidateResponse:
        """Build a prediction model, and measure how well it would do in new patients.

        Whatever is learnt from the outcome, such as a selection or a penalty, is learnt again
        in each fold and each bootstrap replicate.

        Args:
            data: The patients that the model is built from.
            formula: The model with all its candidate predictors. A . leaves out `id`, `fold`
                and `id_columns`.
            model: The kind of model. `lm`: A linear model. `glm`: A generalized linear model,
                with `family` and `link`. `coxph`: Cox's model, with Efron's method for ties.
                `survreg`: An accelerated failure time model, with `dist`. `clm`: A cumulative
                link model for grades, with `link`. `multinom`: A multinomial logistic model.
                `lmer`: A linear mixed model, by REML. `glmer`: A mixed model for events or
                counts, with `family` and `link`. `clmm`: A cumulative link mixed model, with
                `link`. `glmnet`: A penalised linear, logistic or Cox model, with `family`,
                `alpha` and `s`. `gee`: Estimating equations for rows that share an `id`, with
                `family`, `link` and `corstr`. `crr`: Fine and Gray's model, with `failcode` and
                `censored`.
            family: The distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal;
                links identity, log and inverse. `binomial`: Events, shares or cbind(successes,
                failures); links logit, probit, cloglog, log and identity. `poisson`: Counts;
                links log, identity and sqrt. `gamma`: Positive amounts; links inverse, log and
                identity. `quasibinomial`: Binomial with an estimated dispersion.
                `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`:
                Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only
                in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
                inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a
                `link`, which unset is the identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            dist: For survreg: the distribution of survival time. Unset, it is weibull.
                `weibull`: Weibull. `exponential`: Exponential: Weibull with a scale of 1.
                `lognormal`: Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal, for
                time itself and not its logarithm. `logistic`: Logistic, for time itself and not
                its logarithm.
            alpha: For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is
                1. At least 0 and at most 1.
            s: For glmnet: which penalty its own cross-validation picks. Unset, it is
                lambda_1se. `lambda_1se`: The largest whose deviance is within one standard
                error of the least. `lambda_min`: That with the least deviance.
            method: How performance in new patients is estimated. `cross_validation`: Repeated
                k-fold cross-validation, which holds however many features there are.
                `bootstrap`: The apparent performance less its optimism in bootstrap replicates,
                as rms's validate. It is refused where it would overstate performance, as with
                many features for each patient.
            k: The number of folds. At least 2 and at most 20000.
            repeats: How often the folds are drawn. Unset, 10 times; with the bootstrap, which
                takes its curves and a check from cross-validation, twice. At least 1 and at
                most 100.
            replicates: The number of bootstrap replicates. At least 20.
            id: The patients' IDs. A patient's rows are never split, and do not count as
                independent. A column's name.
            fold: Each row's fold, such as its site, instead of random folds. A column's name.
            seed: The seed of the folds and replicates. Unset, one is drawn and reported.
            screen: Keep only this many terms: those that are most strongly related to the
                outcome, each alone. At least 1.
            backward: Then drop the weakest term, by Wald's test, until all that are left earn
                their place.
            stay: For `backward`: the p-value under which a term stays. Unset, it stays if it
                lowers the AIC. Above 0 and below 1.
            keep: Terms of `formula` that are never dropped or penalised, such as ~ age + sex.
            versus: A second model to compare with, on the same rows and folds, such as ~ age +
                sex. It is of the same kind, but has no selection or penalty. A . stands for the
                formula.
            horizon: For survival: the time by which risks are predicted. Unset, the median time
                of the events.
            validation: Other patients, with their outcomes, in whom to measure the final
                model's performance.
            predictions: Return each row's held-out prediction.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            firth: For glm: logistic regression with Firth's penalty.
            failcode: For crr: the cause to model.
            censored: For crr: the value that means no event, or 0 if there is none.
            corstr: For gee: the working correlation. Unset, it is independence. `independence`:
                None: each row counts the same. `exchangeable`: The same for any two rows: those
                of a large cluster count for less.
            impute: Impute missing predictors, and learn the imputation again in each fold or
                replicate.
            auxiliary: For `impute`: further columns that predict the missing values. A column's
                name.
            as_r: Run the bootstrap as rms does, even where it is known to overstate
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return self._analyse(
            "Validate",
            results.ValidateResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "family": family,
                "link": link,
                "positive": positive,
                "dist": dist,
                "alpha": alpha,
                "s": s,
                "method": method,
                "k": k,
                "repeats": repeats,
                "replicates": replicates,
                "id": id,
                "fold": fold,
                "seed": seed,
                "screen": screen,
                "backward": backward,
                "stay": stay,
                "keep": keep,
                "versus": versus,
                "horizon": horizon,
                "validation": validation,
                "predictions": predictions,
                "conf_level": conf_level,
                "id_columns": id_columns,
                "independent": independent,
                "firth": firth,
                "failcode": failcode,
                "censored": censored,
                "corstr": corstr,
                "impute": impute,
                "auxiliary": auxiliary,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
            progress,
        )

    def time_roc(
        self,
        data: TableLike,
        *,
        formula: str,
        times: Sequence[float] = (),
        risks: bool = False,
        cluster: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.TimeRocResponse:
        """Measure how well markers foretell an event by given times, under censoring.

        Args:
            data: One row for each patient.
            formula: Surv(time, status) ~ one or more markers, each higher where the event comes
                sooner. Write I(-x) for one that runs the other way.
            times: The times. Unset, the median time of the events.
            risks: The markers are predicted risks of the event by the one time in `times`.
            cluster: Groups of rows that are not independent, such as a patient's lesions. A
                column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "TimeRoc",
            results.TimeRocResponse,
            {
                "data": data,
                "formula": formula,
                "times": times,
                "risks": risks,
                "cluster": cluster,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def decision_curve(
        self,
        data: TableLike,
        *,
        formula: str,
        positive: Label | None = None,
        horizon: float | None = None,
        thresholds: Sequence[float] = (),
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.DecisionCurveResponse:
        """Give the net benefit of acting on predicted risks, at each threshold.

        Args:
            data: The table.
            formula: An event or Surv(time, status) ~ one or more risks from 0 to 1. A yes-or-no
                test is one too.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            horizon: For survival: the time by which the risks are predicted.
            thresholds: The risks at which one would treat. Unset, from 0.01 to 0.99. Above 0
                and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "DecisionCurve",
            results.DecisionCurveResponse,
            {
                "data": data,
                "formula": formula,
                "positive": positive,
                "horizon": horizon,
                "thresholds": thresholds,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def nomogram(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.ModelKind,
        family: results.RegressionFamily | None = None,
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        dist: results.SurvregDist | None = None,
        alpha: float | None = None,
        s: results.GlmnetRule | None = None,
        times: Sequence[float] = (),
        seed: int | None = None,
        firth: bool = False,
        failcode: Label | None = None,
        censored: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.NomogramResponse:
        """Turn a model into points that a reader can add up to a prediction.

        Args:
            data: The table.
            formula: The model, such as malignant ~ ns(size, 3) + stage.
            model: The kind of model. `lm`: A linear model. `glm`: A generalized linear model,
                with `family` and `link`. `coxph`: Cox's model, with Efron's method for ties.
                `survreg`: An accelerated failure time model, with `dist`. `clm`: A cumulative
                link model for grades, with `link`. `multinom`: A multinomial logistic model.
                `lmer`: A linear mixed model, by REML. `glmer`: A mixed model for events or
                counts, with `family` and `link`. `clmm`: A cumulative link mixed model, with
                `link`. `glmnet`: A penalised linear, logistic or Cox model, with `family`,
                `alpha` and `s`. `gee`: Estimating equations for rows that share an `id`, with
                `family`, `link` and `corstr`. `crr`: Fine and Gray's model, with `failcode` and
                `censored`.
            family: The distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal;
                links identity, log and inverse. `binomial`: Events, shares or cbind(successes,
                failures); links logit, probit, cloglog, log and identity. `poisson`: Counts;
                links log, identity and sqrt. `gamma`: Positive amounts; links inverse, log and
                identity. `quasibinomial`: Binomial with an estimated dispersion.
                `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`:
                Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only
                in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
                inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a
                `link`, which unset is the identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            dist: For survreg: the distribution of survival time. Unset, it is weibull.
                `weibull`: Weibull. `exponential`: Exponential: Weibull with a scale of 1.
                `lognormal`: Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal, for
                time itself and not its logarithm. `logistic`: Logistic, for time itself and not
                its logarithm.
            alpha: For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is
                1. At least 0 and at most 1.
            s: For glmnet: which penalty its own cross-validation picks. Unset, it is
                lambda_1se. `lambda_1se`: The largest whose deviance is within one standard
                error of the least. `lambda_min`: That with the least deviance.
            times: For survival: up to five times by which to give the risk. Unset, the median
                time of the events.
            seed: For glmnet: the seed of its folds. Unset, one is drawn and reported.
            firth: For glm: logistic regression with Firth's penalty.
            failcode: For crr: the cause to model.
            censored: For crr: the value that means no event, or 0 if there is none.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Nomogram",
            results.NomogramResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "family": family,
                "link": link,
                "positive": positive,
                "dist": dist,
                "alpha": alpha,
                "s": s,
                "times": times,
                "seed": seed,
                "firth": firth,
                "failcode": failcode,
                "censored": censored,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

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
        cases_read: bool = False,
        as_r: bool = False,
        by: str | None = None,
        standalone_threshold: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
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
                against such a comparator. `proper_binormal_auc`: Area under the proper binormal
                curve, which never hooks, fitted by maximum likelihood.
            threshold: For sensitivity, specificity, PPA and NPA: a rating at or above this is a
                positive call. On an ordered scale of words it is the position, from 1. Not
                needed for binary calls.
            method: How standard errors and tests are found. `orh`: Obuchowski-Rockette with
                Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the original degrees
                of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values,
                with Hillis's degrees of freedom. `ustat`: Gallas's U-statistics, as in the
                FDA's iMRMC. `bootstrap`: Resampling of readers, healthy cases and diseased
                cases. `glmm`: A logistic mixed model, averaged over readers and cases; for the
                binary endpoints.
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
            cases_read: Return which cases each reader read.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            by: A column of subgroups. It may divide the cases or the readers. Each subgroup
                gets its own result, and they are tested for interaction. A column's name.
            standalone_threshold: For binary calls: the algorithm's own threshold, when its
                scale is not the readers'. Unset, `threshold` applies to it too.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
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
                "cases_read": cases_read,
                "as_r": as_r,
                "by": by,
                "standalone_threshold": standalone_threshold,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def mrmc_binary(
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
        threshold: float | None = None,
        agreement: bool = False,
        fixed: results.MrmcFixed = "none",
        reference: Label | None = None,
        margin: float | None = None,
        standalone: Label | None = None,
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        as_r: bool = False,
        by: str | None = None,
        standalone_threshold: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcBinaryResponse:
        """Sensitivity and specificity of a reader study, by six methods.

        Reports both endpoints by the Obuchowski-Rockette-Hillis method, and sets the other five
        beside it. Each row equals that of `Mrmc` with the same endpoint, method and seed.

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
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            agreement: `truth` is a comparator and no reference standard, so the endpoints are
                named PPA and NPA.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            margin: Tests non-inferiority in both endpoints: that each modality falls short of
                `reference` by less than this. Above 0 and below 1.
            standalone: The reader that is an algorithm. It is compared with the other readers
                on the cases they read.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates for each endpoint. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            by: A column of subgroups. It may divide the cases or the readers. Each subgroup
                gets its own result, and they are tested for interaction. A column's name.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "MrmcBinary",
            results.MrmcBinaryResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "agreement": agreement,
                "fixed": fixed,
                "reference": reference,
                "margin": margin,
                "standalone": standalone,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
                "as_r": as_r,
                "by": by,
                "standalone_threshold": standalone_threshold,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def mrmc_trial(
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
        threshold: float | None = None,
        standalone: Label | None = None,
        standalone_threshold: float | None = None,
        fixed: results.MrmcFixed = "none",
        conf_level: float = 0.95,
        reference: Label | None = None,
        candidate: Label | None = None,
        primary: Sequence[results.TrialClaim] = (),
        sequence: Sequence[results.TrialClaim] = (),
        score: str | None = None,
        reading_time: str | None = None,
        sensitivity_margin: float | None = None,
        sensitivity_goal: float | None = None,
        specificity_margin: float | None = None,
        specificity_goal: float | None = None,
        auc_margin: float | None = None,
        auc_goal: float | None = None,
        time_margin: float | None = None,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcTrialResponse:
        """Test the claims of a reader trial.

        Co-primary claims, by default of sensitivity and specificity, get one joint verdict.
        Further claims follow in a fixed sequence. A claim is of superiority, of non-
        inferiority, or against a performance goal.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            truth: The case's true state. Default: the column named truth.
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
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            standalone: The reader that is an algorithm. It is scored on the cases that the
                other readers read.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            conf_level: The level of the two-sided intervals. Each claim is tested one-sided at
                half of what it leaves: 0.025 for 0.95. Above 0 and below 1.
            reference: The established modality, or the algorithm. Not needed for goals alone,
                for an algorithm against one set of readers, or where `candidate` is one of two.
            candidate: The modality, or the algorithm, of which the claims are made. Needed
                where `reference` leaves more than one. Rows of any third modality are dropped.
            primary: The claims that must all be shown for the trial to succeed. Unset, they are
                one of sensitivity and one of specificity: non-inferiority if it has a margin,
                the goal if it has one, and otherwise superiority. `sensitivity_superiority`:
                The candidate's sensitivity is higher than the reference's.
                `sensitivity_non_inferiority`: Its sensitivity is not lower by
                `sensitivity_margin` or more. `sensitivity_goal`: Its sensitivity is above
                `sensitivity_goal`. `specificity_superiority`: The candidate's specificity is
                higher than the reference's. `specificity_non_inferiority`: Its specificity is
                not lower by `specificity_margin` or more. `specificity_goal`: Its specificity
                is above `specificity_goal`. `auc_superiority`: The candidate's empirical AUC is
                higher than the reference's. `auc_non_inferiority`: Its empirical AUC is not
                lower by `auc_margin` or more. `auc_goal`: Its empirical AUC is above
                `auc_goal`. `time_superiority`: The candidate's reading time is shorter than the
                reference's. `time_non_inferiority`: The ratio of the reading times is below
                `time_margin`.
            sequence: Further claims, tested in this order if the trial succeeds, until one is
                not shown. `sensitivity_superiority`: The candidate's sensitivity is higher than
                the reference's. `sensitivity_non_inferiority`: Its sensitivity is not lower by
                `sensitivity_margin` or more. `sensitivity_goal`: Its sensitivity is above
                `sensitivity_goal`. `specificity_superiority`: The candidate's specificity is
                higher than the reference's. `specificity_non_inferiority`: Its specificity is
                not lower by `specificity_margin` or more. `specificity_goal`: Its specificity
                is above `specificity_goal`. `auc_superiority`: The candidate's empirical AUC is
                higher than the reference's. `auc_non_inferiority`: Its empirical AUC is not
                lower by `auc_margin` or more. `auc_goal`: Its empirical AUC is above
                `auc_goal`. `time_superiority`: The candidate's reading time is shorter than the
                reference's. `time_non_inferiority`: The ratio of the reading times is below
                `time_margin`.
            score: For claims of AUC: the graded rating, if `rating` holds only the calls. A
                column's name.
            reading_time: For claims of time: how long each read took. A column's name.
            sensitivity_margin: The margin of non-inferiority in sensitivity. Above 0 and below
                1.
            sensitivity_goal: The performance goal: the value that the candidate's sensitivity
                must exceed. Above 0 and below 1.
            specificity_margin: The margin of non-inferiority in specificity. Above 0 and below
                1.
            specificity_goal: The performance goal: the value that the candidate's specificity
                must exceed. Above 0 and below 1.
            auc_margin: The margin of non-inferiority in AUC. Above 0 and below 1.
            auc_goal: The performance goal: the value that the candidate's AUC must exceed.
                Above 0 and below 1.
            time_margin: The margin of non-inferiority in reading time, as a ratio: 1.1 allows
                10% longer. Above 1 and at most 100.
            as_r: Give R's intervals and tests of accuracy, even where they miss their stated
                level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "MrmcTrial",
            results.MrmcTrialResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "standalone": standalone,
                "standalone_threshold": standalone_threshold,
                "fixed": fixed,
                "conf_level": conf_level,
                "reference": reference,
                "candidate": candidate,
                "primary": primary,
                "sequence": sequence,
                "score": score,
                "reading_time": reading_time,
                "sensitivity_margin": sensitivity_margin,
                "sensitivity_goal": sensitivity_goal,
                "specificity_margin": specificity_margin,
                "specificity_goal": specificity_goal,
                "auc_margin": auc_margin,
                "auc_goal": auc_goal,
                "time_margin": time_margin,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def mrmc_predictive(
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
        threshold: float | None = None,
        standalone: Label | None = None,
        standalone_threshold: float | None = None,
        fixed: results.MrmcFixed = "none",
        conf_level: float = 0.95,
        reference: Label | None = None,
        prevalence: float | None = None,
        representative: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcPredictiveResponse:
        """Predictive values and accuracy of a reader study.

        For each reader and over readers, at a stated prevalence or at that of a representative
        sample, with the differences between modalities.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            truth: The case's true state. Default: the column named truth.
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
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            standalone: The reader that is an algorithm. It is scored on the cases that the
                other readers read.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            prevalence: The prevalence of disease where the test will be used, taken as known.
                An enriched sample needs it. At least 0.0001 and at most 0.9999.
            representative: In place of `prevalence`: the cases were sampled without regard to
                their truth, so their own prevalence is used, with its uncertainty.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "MrmcPredictive",
            results.MrmcPredictiveResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "standalone": standalone,
                "standalone_threshold": standalone_threshold,
                "fixed": fixed,
                "conf_level": conf_level,
                "reference": reference,
                "prevalence": prevalence,
                "representative": representative,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def mrmc_time(
        self,
        data: TableLike,
        *,
        reading_time: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        cluster: str | None = None,
        fixed: results.MrmcFixed = "none",
        conf_level: float = 0.95,
        reference: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcTimeResponse:
        """Reading times of a reader study, and their ratios.

        Compares geometric means, allowing for the variation of both readers and cases.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            reading_time: How long the read took, in any one unit; durations count in seconds.
                It must be above 0. Default: the column named reading_time or time.
            modality: The modality or reading condition. Without one, the study has a single
                modality. Default: the column named modality or treatment.
            reader: Who read. Default: the column named reader.
            case: What was read: a patient, or a lesion when `cluster` is given. Default: the
                column named case.
            cluster: The patient, when a patient has several cases. Patients are then the unit
                of sampling. A column's name.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            reference: The modality by which each of the others is divided. Unset, every pair is
                compared, first over second.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "MrmcTime",
            results.MrmcTimeResponse,
            {
                "data": data,
                "reading_time": reading_time,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "fixed": fixed,
                "conf_level": conf_level,
                "reference": reference,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def power_mrmc_trial(
        self,
        data: TableLike | None = None,
        *,
        truth: str | None = None,
        rating: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        cluster: str | None = None,
        positive: Label | None = None,
        threshold: float | None = None,
        fixed: results.MrmcFixed = "none",
        sensitivity: float | None = None,
        sensitivity_effect: float = 0.0,
        sensitivity_margin: float | None = None,
        specificity: float | None = None,
        specificity_effect: float = 0.0,
        specificity_margin: float | None = None,
        n_readers: int | None = None,
        n_diseased: int | None = None,
        n_healthy: int | None = None,
        power: float | None = None,
        prevalence: float | None = None,
        sig_level: float = 0.025,
        n_blocks: int = 1,
        var_reader: float = 0.03,
        var_modality_reader: float = 0.01,
        var_case: float = 0.3,
        var_modality_case: float = 0.3,
        var_reader_case: float = 0.2,
        var_read: float = 0.2,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerMrmcTrialResponse:
        """Sample size or power for co-primary sensitivity and specificity.

        Plans the default tests of `MrmcTrial`. Give `power` and `n_readers` for the cases,
        `power` and the cases for the readers, or the readers and the cases for the power.

        Args:
            data: A pilot's reads: one row for each case that a reader read in a modality.
            truth: The case's true state. Default: the column named truth.
            rating: The reader's score, higher when disease is more likely, or a binary call.
                Default: the column named rating.
            modality: The modality or reading condition. Default: the column named modality or
                treatment.
            reader: Who read. Default: the column named reader.
            case: What was read: a patient, or a lesion when `cluster` is given. Default: the
                column named case.
            cluster: The patient, when a patient has several cases. Patients are then the unit
                of sampling. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            fixed: What the conclusions will be limited to. `none`: They extend to other readers
                and other cases. `readers`: They hold for these readers only. `cases`: They hold
                for these cases only.
            sensitivity: The reference modality's sensitivity. With a pilot it may be left out,
                and the pilot's mean over its modalities is taken as the trial's. At least 0.001
                and at most 0.999.
            sensitivity_effect: The true difference in sensitivity, candidate minus reference.
                Above -1 and below 1.
            sensitivity_margin: The margin of non-inferiority in sensitivity. Unset, the claim
                is superiority. Above 0 and below 1.
            specificity: The reference modality's specificity. With a pilot it may be left out,
                and the pilot's mean over its modalities is taken as the trial's. At least 0.001
                and at most 0.999.
            specificity_effect: The true difference in specificity, candidate minus reference.
                Above -1 and below 1.
            specificity_margin: The margin of non-inferiority in specificity. Unset, the claim
                is superiority. Above 0 and below 1.
            n_readers: Readers in all. Each reads in both modalities. At least 1 and at most
                1000.
            n_diseased: Diseased cases in all; with `cluster`, the patients who have one. At
                least 2 and at most 100000.
            n_healthy: Healthy cases in all, likewise. At least 2 and at most 100000.
            power: The probability that both claims are shown. Above 0 and below 1.
            prevalence: When both numbers of cases are to be found: the share of diseased cases,
                if recruitment fixes it. Unset, it is the share that needs the fewest cases. At
                least 0.0001 and at most 0.9999.
            sig_level: The one-sided significance level of each claim. At least 1e-30 and below
                0.5.
            n_blocks: Above 1, a split-plot design: readers and each class of cases are divided
                evenly into this many blocks, and readers read only their own block's cases. At
                least 1 and at most 1000.
            var_reader: Without a pilot: the latent score's variance between readers, as in
                `SimulateMrmc`. At least 0 and at most 100.
            var_modality_reader: Likewise for modality by reader: how much readers differ in
                what they gain. At least 0 and at most 100.
            var_case: Likewise between cases. At least 0 and at most 100.
            var_modality_case: Likewise for modality by case. At least 0 and at most 100.
            var_reader_case: Likewise for reader by case. At least 0 and at most 100.
            var_read: Likewise for a single read. At least 0.0001 and at most 100.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PowerMrmcTrial",
            results.PowerMrmcTrialResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "fixed": fixed,
                "sensitivity": sensitivity,
                "sensitivity_effect": sensitivity_effect,
                "sensitivity_margin": sensitivity_margin,
                "specificity": specificity,
                "specificity_effect": specificity_effect,
                "specificity_margin": specificity_margin,
                "n_readers": n_readers,
                "n_diseased": n_diseased,
                "n_healthy": n_healthy,
                "power": power,
                "prevalence": prevalence,
                "sig_level": sig_level,
                "n_blocks": n_blocks,
                "var_reader": var_reader,
                "var_modality_reader": var_modality_reader,
                "var_case": var_case,
                "var_modality_case": var_modality_case,
                "var_reader_case": var_reader_case,
                "var_read": var_read,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def lm(
        self,
        data: TableLike,
        *,
        formula: str,
        weights: str | None = None,
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        newdata: TableLike | None = None,
        diagnostics: bool = False,
        conf_level: float = 0.95,
        points: bool = False,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.LmResponse:
        """Fit a linear model by least squares.

        Args:
            data: The table.
            formula: The model, such as adc ~ size + sex, or cbind(adc, suv) ~ size for several
                outcomes.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            vcov: The coefficients' covariance. Unset, it is classical, or with `cluster` hc1
                for lm and hc0 for glm. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            newdata: Rows to predict.
            diagnostics: Check the model's assumptions, and return residuals and influence for
                each row.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            points: Return the points of the scatter, Q-Q and partial-regression plots.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Lm",
            results.LmResponse,
            {
                "data": data,
                "formula": formula,
                "weights": weights,
                "vcov": vcov,
                "cluster": cluster,
                "reduced": reduced,
                "contrasts": contrasts,
                "newdata": newdata,
                "diagnostics": diagnostics,
                "conf_level": conf_level,
                "points": points,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def glm(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.RegressionFamily = "gaussian",
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        weights: str | None = None,
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        conf_method: results.GlmConfMethod | None = None,
        anova: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        newdata: TableLike | None = None,
        diagnostics: bool = False,
        conf_level: float = 0.95,
        points: bool = False,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        firth: bool = False,
        theta: float | None = None,
        variance: results.GlmVariance | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GlmResponse:
        """Fit a generalized linear model, such as logistic or Poisson regression.

        Args:
            data: The table.
            formula: The model, such as malignant ~ size + sex.
            family: The distribution of the outcome. `gaussian`: Normal; links identity, log and
                inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
                probit, cloglog, log and identity. `poisson`: Counts; links log, identity and
                sqrt. `gamma`: Positive amounts; links inverse, log and identity.
                `quasibinomial`: Binomial with an estimated dispersion. `quasipoisson`: Poisson
                with an estimated dispersion. `negative_binomial`: Counts whose variance is mu +
                mu^2 / theta; links log, identity and sqrt. Only in `glm`. `inverse_gaussian`:
                Positive amounts whose variance is as mu^3; links inverse_square, inverse, log
                and identity. `quasi`: Only a `variance` and a `link`, which unset is the
                identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            vcov: The coefficients' covariance. Unset, it is classical, or with `cluster` hc1
                for lm and hc0 for glm. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            conf_method: How the coefficients' intervals are found. Unset, by profile, or by
                Wald with a robust covariance. `profile`: From the profile likelihood, as R's
                confint. `wald`: From the standard error.
            anova: Give the sequential analysis of deviance, which takes one fit for each term.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            newdata: Rows to predict.
            diagnostics: Check the model's assumptions, and return residuals and influence for
                each row.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            points: Return the points of the scatter and Q-Q plots.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            firth: For logistic regression: use Firth's penalty, which lessens bias and gives
                finite estimates under separation. Intervals, tests, deviances and `log_lik` are
                then the penalised likelihood's.
            theta: For the negative binomial family: a known theta, as in R's
                negative.binomial(theta). Unset, it is estimated, as by glm.nb. Above 0 and
                below 1e+15.
            variance: For the quasi family. Unset, it is constant. `constant`: Not at all.
                `binomial`: As mu (1 - mu). `mu`: As the mean. `mu_squared`: As its square.
                `mu_cubed`: As its cube.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Glm",
            results.GlmResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "link": link,
                "positive": positive,
                "weights": weights,
                "vcov": vcov,
                "cluster": cluster,
                "conf_method": conf_method,
                "anova": anova,
                "reduced": reduced,
                "contrasts": contrasts,
                "newdata": newdata,
                "diagnostics": diagnostics,
                "conf_level": conf_level,
                "points": points,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "firth": firth,
                "theta": theta,
                "variance": variance,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def multinom(
        self,
        data: TableLike,
        *,
        formula: str,
        reference: Label | None = None,
        weights: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MultinomResponse:
        """Fit a multinomial logistic model for an outcome of unordered categories.

        Args:
            data: The table.
            formula: The model, such as histology ~ size + smoker.
            reference: The outcome's category that the others are compared with. Unset, it is
                the first.
            weights: How many observations each row stands for. A column's name.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            newdata: Rows to predict.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as
                "small:age - squamous:age", with each category before its term.
            vcov: The coefficients' covariance: classical, hc0 or hc1. Unset, it is classical,
                or with `cluster` hc0. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Multinom",
            results.MultinomResponse,
            {
                "data": data,
                "formula": formula,
                "reference": reference,
                "weights": weights,
                "reduced": reduced,
                "newdata": newdata,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "vcov": vcov,
                "cluster": cluster,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def manova(
        self,
        data: TableLike,
        *,
        formula: str,
        test: results.ManovaTest = "pillai",
        weights: str | None = None,
        conf_level: float = 0.95,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ManovaResponse:
        """Test predictors against several outcomes at once.

        Args:
            data: The table.
            formula: The model, such as cbind(adc, suv) ~ size + stage.
            test: The statistic. `pillai`: Pillai's trace. `wilks`: Wilks's lambda.
                `hotelling_lawley`: The Hotelling-Lawley trace. `roy`: Roy's largest root, whose
                p-value is a lower bound.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Manova",
            results.ManovaResponse,
            {
                "data": data,
                "formula": formula,
                "test": test,
                "weights": weights,
                "conf_level": conf_level,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def box_cox(
        self,
        data: TableLike,
        *,
        formula: str,
        min: float = -2.0,
        max: float = 2.0,
        conf_level: float = 0.95,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.BoxCoxResponse:
        """Find the power of the outcome that best suits a linear model.

        Args:
            data: The table.
            formula: The model, such as suv ~ size.
            min: The lowest power tried. At least -10.
            max: The highest power tried. At most 10.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "BoxCox",
            results.BoxCoxResponse,
            {
                "data": data,
                "formula": formula,
                "min": min,
                "max": max,
                "conf_level": conf_level,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def univariable_table(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.UnivariableTableModel | None = None,
        positive: Label | None = None,
        all_rows: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.UnivariableTableResponse:
        """Set each predictor's own effect beside its effect in the joint model.

        Args:
            data: The table.
            formula: The joint model, such as Surv(months, died) ~ size + stage.
            model: The kind of model. Unset, it is cox for a Surv() outcome; any other needs to
                be told. `linear`: Differences in the mean. `logistic`: Odds ratios, with
                profile intervals. `cox`: Hazard ratios, with Efron's method for ties.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            all_rows: Fit each predictor alone on all rows that have it, and not only on those
                of the joint model.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "UnivariableTable",
            results.UnivariableTableResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "positive": positive,
                "all_rows": all_rows,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def cross_validate(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.RegressionFamily = "gaussian",
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        k: int = 10,
        cluster: str | None = None,
        fold: str | None = None,
        seed: int | None = None,
        predictions: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CrossValidateResponse:
        """Measure how well a model predicts rows that it was not fitted to.

        Args:
            data: The table.
            formula: The model, such as malignant ~ size + sex.
            family: The distribution of the outcome. `gaussian`: Normal; links identity, log and
                inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
                probit, cloglog, log and identity. `poisson`: Counts; links log, identity and
                sqrt. `gamma`: Positive amounts; links inverse, log and identity.
                `quasibinomial`: Binomial with an estimated dispersion. `quasipoisson`: Poisson
                with an estimated dispersion. `negative_binomial`: Counts whose variance is mu +
                mu^2 / theta; links log, identity and sqrt. Only in `glm`. `inverse_gaussian`:
                Positive amounts whose variance is as mu^3; links inverse_square, inverse, log
                and identity. `quasi`: Only a `variance` and a `link`, which unset is the
                identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            k: The number of folds. At least 2 and at most 20000.
            cluster: Groups of rows, such as patients, that are held out together. A column's
                name.
            fold: Each row's fold, such as its site, instead of random folds. A column's name.
            seed: The seed of the random folds. Unset, one is drawn and reported.
            predictions: Return each row's fold and held-out prediction.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "CrossValidate",
            results.CrossValidateResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "link": link,
                "positive": positive,
                "k": k,
                "cluster": cluster,
                "fold": fold,
                "seed": seed,
                "predictions": predictions,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def power_roc_test(
        self,
        data: TableLike | None = None,
        *,
        truth: str | None = None,
        x: str | None = None,
        y: str | None = None,
        positive: Label | None = None,
        direction: results.ScoreDirection = "higher",
        as_r: bool = False,
        sd_ratio: float = 1.0,
        auc: float | None = None,
        auc2: float | None = None,
        correlation: float | None = None,
        paired: bool = True,
        n_diseased: float | None = None,
        n_healthy: float | None = None,
        kappa: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        alternative: results.PowerRocTestAlternative = "two_sided",
        null_value: float = 0.5,
        margin: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerRocTestResponse:
        """Find the size or power of a test of one AUC, or of the difference between two.

        Plans for the default analysis of `Roc` or `RocTest`, from stated areas or a pilot
        study. It solves for the one of the size, `auc`, `power` and `sig_level` that is left
        unset.

        Args:
            data: A pilot study, in place of `auc`, `auc2` and `correlation`: one row for each
                case.
            truth: The pilot case's true state. Default: the column named truth.
            x: The pilot's score; of the new test, if there are two. A column's name.
            y: The score that it is compared with. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            direction: Which scores point to disease. `higher`: Higher scores: pROC's "<".
                `lower`: Lower scores: pROC's ">".
            as_r: Plan by the normal approximation alone, as pROC does.
            sd_ratio: The scores' standard deviation among diseased cases over that among
                healthy ones, on a scale on which both are normal. It is often near 2 for
                readers' ratings. At least 0.1 and at most 10.
            auc: The true AUC; of the new test, if there are two. At least 0.5 and below 1.
            auc2: The true AUC of the test that it is compared with. At least 0.5 and below 1.
            correlation: With `auc2`: the correlation of the two scores among the cases of one
                class. At least 0 and at most 0.999.
            paired: With `auc2`: whether both tests are made on the same cases. If not, the
                sizes are those of each of two groups.
            n_diseased: Diseased cases. At least 2 and at most 1e+09.
            n_healthy: Healthy cases. At least 2 and at most 1e+09.
            kappa: Healthy cases for each diseased one. Unset, it follows from both sizes or
                from the pilot, and is otherwise 1. At least 0.001 and at most 10000.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-12 and below 0.5.
            alternative: The sides of the test. `two_sided`: Half of `sig_level` lies on each
                side, as in a confidence interval. `one_sided`: All of it lies on the side of
                the effect.
            null_value: For one AUC: the value that it is to be shown to exceed. At least 0.5
                and below 1.
            margin: For two: plan to show that the first falls short of the second by less than
                this. Above 0 and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "PowerRocTest",
            results.PowerRocTestResponse,
            {
                "data": data,
                "truth": truth,
                "x": x,
                "y": y,
                "positive": positive,
                "direction": direction,
                "as_r": as_r,
                "sd_ratio": sd_ratio,
                "auc": auc,
                "auc2": auc2,
                "correlation": correlation,
                "paired": paired,
                "n_diseased": n_diseased,
                "n_healthy": n_healthy,
                "kappa": kappa,
                "power": power,
                "sig_level": sig_level,
                "alternative": alternative,
                "null_value": null_value,
                "margin": margin,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def simulate_mrmc(
        self,
        *,
        auc: Sequence[float] = (),
        sensitivity: Sequence[float] = (),
        specificity: Sequence[float] = (),
        n_readers: int,
        n_diseased: int = 0,
        n_healthy: int = 0,
        n_blocks: int = 1,
        var_reader: float = 0.03,
        var_modality_reader: float = 0.01,
        var_case: float = 0.3,
        var_modality_case: float = 0.3,
        var_reader_case: float = 0.2,
        var_read: float = 0.2,
        methods: Sequence[results.MrmcMethod] = (),
        margin: float | None = None,
        conf_level: float = 0.95,
        replicates: int = 2000,
        studies: int = 2000,
        study: int | None = None,
        seed: int | None = None,
        as_r: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.SimulateMrmcResponse:
        """Simulate reader studies, for power, type I error and coverage.

        Draws studies of a standard and a new modality from Roe and Metz's model, and analyses
        each as `Mrmc` would, with random readers and cases. With `study`, it returns that
        study's reads.

        Args:
            auc: The true AUC of the standard modality, then of the new one. One value serves
                both. Above 0 and below 1.
            sensitivity: For binary calls, in place of `auc`: the true sensitivity, standard
                then new. Above 0 and below 1.
            specificity: For binary calls, in place of `auc`: the true specificity, standard
                then new. Above 0 and below 1.
            n_readers: Readers in all. Each reads in both modalities. At least 2.
            n_diseased: Diseased cases in all, for `auc` or `sensitivity`.
            n_healthy: Healthy cases in all, for `auc` or `specificity`.
            n_blocks: Above 1, a split-plot design: readers and cases are divided as evenly as
                they can be into this many blocks, and readers read only their own block's
                cases. At least 1.
            var_reader: The score's variance between readers. At least 0 and at most 100.
            var_modality_reader: Its variance for modality by reader: how much readers differ in
                what they gain. At least 0 and at most 100.
            var_case: Its variance between cases. At least 0 and at most 100.
            var_modality_case: Its variance for modality by case. At least 0 and at most 100.
            var_reader_case: Its variance for reader by case. At least 0 and at most 100.
            var_read: Its remaining variance, of a single read. At least 0.0001 and at most 100.
            methods: The methods that analyse each study. Unset, orh alone. `orh`: Obuchowski-
                Rockette with Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the
                original degrees of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife
                pseudo-values, with Hillis's degrees of freedom. `ustat`: Gallas's U-statistics,
                as in the FDA's iMRMC. `bootstrap`: Resampling of readers, healthy cases and
                diseased cases. `glmm`: A logistic mixed model, averaged over readers and cases;
                for the binary endpoints.
            margin: Also tests non-inferiority: that the new modality falls short of the
                standard by less than this. Above 0 and below 1.
            conf_level: The level of the confidence intervals. At 0.95, superiority is tested
                two-sided at 5% and non-inferiority one-sided at 2.5%. Above 0 and below 1.
            replicates: The number of bootstrap replicates in each study. At least 100.
            studies: The number of studies to simulate. At least 1.
            study: Return the reads of the study with this number, and analyse nothing. At least
                1.
            seed: The seed of the studies. Unset, one is drawn and reported.
            as_r: Analyse each study with R's intervals and tests, as `Mrmc` does with `as_r`.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return self._analyse(
            "SimulateMrmc",
            results.SimulateMrmcResponse,
            {
                "auc": auc,
                "sensitivity": sensitivity,
                "specificity": specificity,
                "n_readers": n_readers,
                "n_diseased": n_diseased,
                "n_healthy": n_healthy,
                "n_blocks": n_blocks,
                "var_reader": var_reader,
                "var_modality_reader": var_modality_reader,
                "var_case": var_case,
                "var_modality_case": var_modality_case,
                "var_reader_case": var_reader_case,
                "var_read": var_read,
                "methods": methods,
                "margin": margin,
                "conf_level": conf_level,
                "replicates": replicates,
                "studies": studies,
                "study": study,
                "seed": seed,
                "as_r": as_r,
            },
            timeout,
            metadata,
            progress,
        )

    def survfit(
        self,
        data: TableLike,
        *,
        formula: str,
        weights: str | None = None,
        cluster: str | None = None,
        robust: bool | None = None,
        stype: int = 1,
        ctype: int = 1,
        times: Sequence[float] = (),
        probs: Sequence[float] = (),
        rmean: float | None = None,
        conf_type: results.SurvivalConfType = "log",
        conf_level: float = 0.95,
        as_r: bool = False,
        censored: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvfitResponse:
        """Estimate survival curves.

        Kaplan-Meier and Nelson-Aalen curves for each group, with medians, numbers at risk, and
        survival at chosen times.

        Args:
            data: One row for each subject, or for each interval of a subject's follow-up.
            formula: `Surv(time, status) ~ group`, or `~ 1` for one curve. `Surv(start, stop,
                status)` allows late entry. The status is 0/1, 1/2 or a condition such as `cause
                == "cancer"`. A factor of causes gives Aalen-Johansen curves.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            cluster: Groups rows that are not independent, such as a patient's lesions. Gives
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster` or with
                weights that are not whole numbers.
            stype: 1 for the Kaplan-Meier curve, 2 for exp(-cumulative hazard). At least 1 and
                at most 2.
            ctype: 1 for the Nelson-Aalen cumulative hazard, 2 for Fleming and Harrington's
                correction for ties. At least 1 and at most 2.
            times: Times at which to report survival and the number at risk.
            probs: Further quantiles of survival time: 0.25 is when a quarter have had the
                event. Above 0 and below 1.
            rmean: Reports the mean survival time, restricted to this horizon. Above 0.
            conf_type: The scale on which a curve's confidence limits are symmetric. `log`:
                log(S). `log_log`: log(-log(S)). `plain`: S itself. `logit`: The log odds of S.
                `arcsin`: The arcsine of the square root of S. `none`: No limits.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            censored: For a status of competing causes: the value that means no event. Unset, it
                is a factor's first level; causes in text or numbers need it.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Survfit",
            results.SurvfitResponse,
            {
                "data": data,
                "formula": formula,
                "weights": weights,
                "cluster": cluster,
                "robust": robust,
                "stype": stype,
                "ctype": ctype,
                "times": times,
                "probs": probs,
                "rmean": rmean,
                "conf_type": conf_type,
                "conf_level": conf_level,
                "as_r": as_r,
                "censored": censored,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def survdiff(
        self,
        data: TableLike,
        *,
        formula: str,
        rho: float = 0.0,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvdiffResponse:
        """Compare survival curves by the log-rank test.

        Optionally within strata, or with more weight on early events.

        Args:
            data: One row for each subject.
            formula: `Surv(time, status) ~ group`. Add `+ strata(site)` to compare within sites.
            rho: Each event is weighted by survival to this power: 0 is the log-rank test, and 1
                the Peto-Peto test. At least -10 and at most 10.
            as_r: Give R's test, even where it misses its stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Survdiff",
            results.SurvdiffResponse,
            {
                "data": data,
                "formula": formula,
                "rho": rho,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def coxph(
        self,
        data: TableLike,
        *,
        formula: str,
        ties: results.CoxphTies = "efron",
        weights: str | None = None,
        cluster: str | None = None,
        robust: bool | None = None,
        tt: results.CoxphTt | None = None,
        cut: Sequence[float] = (),
        transform: results.CoxphTransform = "km",
        terms: bool = True,
        diagnostics: bool = False,
        residuals: bool = False,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        conf_type: results.SurvivalConfType = "log",
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CoxphResponse:
        """Fit Cox's proportional hazards model.

        Gives hazard ratios, concordance and the test of proportional hazards, and on request
        residuals, checks of the other assumptions, and predicted curves.

        Args:
            data: One row for each subject, or for each interval of a subject's follow-up.
            formula: `Surv(time, status) ~ predictors`, or `Surv(start, stop, status)` for late
                entry and predictors that change. It may hold `strata()`, `cluster()`,
                `offset()`, `tt()`, `pspline()` and `frailty()`.
            ties: How events at one time are treated. `efron`: Efron's approximation. `breslow`:
                Breslow's approximation. `exact`: The exact partial likelihood, for times that
                are truly discrete.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            cluster: Groups rows that are not independent, such as a patient's lesions. Gives
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster` or with
                weights that are not whole numbers.
            tt: How the coefficient of x changes with time in `x + tt(x)`. Needed when the
                formula has `tt()`. `log`: x log(t). `identity`: x t. `sqrt`: x sqrt(t). `step`:
                x once t is past a time in `cut`, and 0 until then; a column for each such time.
            cut: For `tt` = step: the times after which the coefficient changes.
            transform: The scale of time in the test of proportional hazards. `km`: One less the
                Kaplan-Meier curve. `rank`: The times' ranks. `identity`: Time itself. `log`:
                Its logarithm.
            terms: Tests proportional hazards for each term; false tests each coefficient.
            diagnostics: Also checks independence, linearity, collinearity, outliers and
                interactions.
            residuals: Returns each row's residuals and influence.
            newdata: Predictors for which to predict survival curves, a curve for each row.
            times: Times at which to report the predicted curves.
            conf_type: The scale on which a curve's confidence limits are symmetric. `log`:
                log(S). `log_log`: log(-log(S)). `plain`: S itself. `logit`: The log odds of S.
                `arcsin`: The arcsine of the square root of S. `none`: No limits.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Coxph",
            results.CoxphResponse,
            {
                "data": data,
                "formula": formula,
                "ties": ties,
                "weights": weights,
                "cluster": cluster,
                "robust": robust,
                "tt": tt,
                "cut": cut,
                "transform": transform,
                "terms": terms,
                "diagnostics": diagnostics,
                "residuals": residuals,
                "newdata": newdata,
                "times": times,
                "conf_type": conf_type,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def clogit(
        self,
        data: TableLike,
        *,
        formula: str,
        positive: Label | None = None,
        method: results.ClogitMethod = "exact",
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ClogitResponse:
        """Fit a conditional logistic regression.

        Compares cases with the controls of their own matched set, and gives odds ratios.

        Args:
            data: One row for each case and each control.
            formula: `case ~ predictors + strata(set)`, where `set` names the matched sets. It
                may hold `offset()`.
            positive: The outcome's value for a case. 0/1, true/false and yes/no need none.
            method: The likelihood of a set with several cases. `exact`: The exact conditional
                likelihood. `approximate`: R's other name for breslow. `efron`: Efron's
                approximation, which draws odds ratios towards 1. `breslow`: Breslow's
                approximation, which does so more.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Clogit",
            results.ClogitResponse,
            {
                "data": data,
                "formula": formula,
                "positive": positive,
                "method": method,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def survreg(
        self,
        data: TableLike,
        *,
        formula: str,
        dist: results.SurvregDist = "weibull",
        weights: str | None = None,
        cluster: str | None = None,
        robust: bool | None = None,
        newdata: TableLike | None = None,
        probs: Sequence[float] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvregResponse:
        """Fit an accelerated failure time model.

        Regresses log time on predictors, with right, left or interval censoring, and gives time
        ratios.

        Args:
            data: One row for each subject.
            formula: `Surv(time, status) ~ predictors`. For an event between two visits, write
                `Surv(last_free, first_seen, type = "interval2")` and leave an open end empty.
                It may hold `offset()`, `cluster()`, `pspline()`, and `strata()` for a scale in
                each stratum.
            dist: The distribution of survival time. `weibull`: Weibull. `exponential`:
                Exponential: Weibull with a scale of 1. `lognormal`: Log-normal. `loglogistic`:
                Log-logistic. `gaussian`: Normal, for time itself and not its logarithm.
                `logistic`: Logistic, for time itself and not its logarithm.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            cluster: Groups rows that are not independent, such as a patient's lesions. Gives
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster`.
            newdata: Predictors for which to predict survival time.
            probs: The quantiles of survival time to predict. Unset, the median. Above 0 and
                below 1.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Survreg",
            results.SurvregResponse,
            {
                "data": data,
                "formula": formula,
                "dist": dist,
                "weights": weights,
                "cluster": cluster,
                "robust": robust,
                "newdata": newdata,
                "probs": probs,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def surv_spline(
        self,
        data: TableLike,
        *,
        formula: str,
        k: int = 0,
        knots: Sequence[float] = (),
        scale: results.SurvSplineScale = "hazard",
        anc: str | None = None,
        anc_df: int = 1,
        weights: str | None = None,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        cluster: str | None = None,
        robust: bool | None = None,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvSplineResponse:
        """Fit a flexible parametric survival model.

        Royston and Parmar's spline model, with smooth survival and hazard curves, and hazard
        ratios that may change with time.

        Args:
            data: One row for each subject, or for each interval of a subject's follow-up.
            formula: `Surv(time, status) ~ predictors`, `Surv(start, stop, status)` for late
                entry, or `Surv(last_free, first_seen, type = "interval2")` for events between
                visits.
            k: The number of interior knots, at quantiles of the log event times. With 0 the
                model is Weibull, log-logistic or log-normal. At most 20.
            knots: The interior knots, in log time, in place of `k`.
            scale: What the spline and the predictors describe. `hazard`: The log cumulative
                hazard: proportional hazards. `odds`: The log odds of the event: proportional
                odds. `normal`: The probit of the event.
            anc: Predictors whose effect changes with time, as in `~ arm`.
            anc_df: How many of the spline's terms those predictors act on. With 1 their effects
                are linear in log time; the most is one more than the interior knots. At least 1
                and at most 21.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            newdata: Predictors for which to predict curves. Hazard ratios compare each later
                row with the first.
            times: The times at which to predict. Unset, 20 equal steps up to the last event.
                Above 0.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster`.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "SurvSpline",
            results.SurvSplineResponse,
            {
                "data": data,
                "formula": formula,
                "k": k,
                "knots": knots,
                "scale": scale,
                "anc": anc,
                "anc_df": anc_df,
                "weights": weights,
                "newdata": newdata,
                "times": times,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "cluster": cluster,
                "robust": robust,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def cuminc(
        self,
        data: TableLike,
        *,
        time: str | None = None,
        event: str | None = None,
        censored: Label | None = None,
        by: str | None = None,
        strata: str | None = None,
        rho: float = 0.0,
        times: Sequence[float] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CumincResponse:
        """Estimate cumulative incidence under competing risks.

        Gives each cause's incidence in each group, and Gray's test that the groups are alike.

        Args:
            data: One row for each subject.
            time: The time of the event or of censoring. Default: the column named time.
            event: The cause of the event, or the value `censored`. Default: the column named
                event.
            censored: The value of `event` that means no event. Unset, it is 0; causes in words
                need it, and take 0 to say that nobody is censored.
            by: The groups to compare. A column's name.
            strata: Gray's test compares the groups within these strata. A column's name.
            rho: Gray's test weights each event by one less the incidence, to this power. At
                least -10 and at most 10.
            times: The times at which to report incidence. Unset, each curve has the times of
                its own events.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Cuminc",
            results.CumincResponse,
            {
                "data": data,
                "time": time,
                "event": event,
                "censored": censored,
                "by": by,
                "strata": strata,
                "rho": rho,
                "times": times,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    def crr(
        self,
        data: TableLike,
        *,
        formula: str,
        failcode: Label | None = None,
        censored: Label | None = None,
        cengroup: str | None = None,
        weights: str | None = None,
        cluster: str | None = None,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CrrResponse:
        """Fit Fine and Gray's model of one cause's cumulative incidence.

        Gives subdistribution hazard ratios with robust errors, and predicted incidence.

        Args:
            data: One row for each subject.
            formula: The model, such as Surv(months, cause) ~ size + sex.
            failcode: The cause to model; all others compete. Unset, it is 1, and causes in
                words need it.
            censored: The value that means no event. Unset, it is 0; causes in words need it,
                and take 0 to say that nobody is censored.
            cengroup: Groups, such as sites, that each have their own pattern of censoring. A
                column's name.
            weights: Sampling weights. Rows of weight 0 are dropped. A column's name.
            cluster: Groups of rows that are not independent, such as patients. A column's name.
            newdata: Predictors for which to predict cumulative incidence, a curve for each row.
            times: Times at which to report the predicted curves.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return self._analyse(
            "Crr",
            results.CrrResponse,
            {
                "data": data,
                "formula": formula,
                "failcode": failcode,
                "censored": censored,
                "cengroup": cengroup,
                "weights": weights,
                "cluster": cluster,
                "newdata": newdata,
                "times": times,
                "reduced": reduced,
                "contrasts": contrasts,
                "conf_level": conf_level,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )


class AsyncClient(AsyncConnection):
    """The same for asyncio. Make one with `await radstat.connect_async()`."""

    async def accuracy_regression(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        test: str | None = None,
        modality: str | None = None,
        id: str | None = None,
        random: str | None = None,
        adjustment: str | None = None,
        positive: Label | None = None,
        test_positive: Label | None = None,
        threshold: float | None = None,
        direction: results.ScoreDirection = "higher",
        indeterminate: Sequence[Label] = (),
        prevalence: float | None = None,
        reference: Label | None = None,
        scale: results.AccuracyRegressionScale = "linear",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.AccuracyRegressionResponse:
        """Estimate and compare the accuracy of binary tests by regression.

        Bruun's linear model of the result on truth by modality, with a cluster-robust
        covariance. It allows for tests on the same patients, several segments a patient,
        missing results and covariates.

        Args:
            data: One row for each result: a patient, or a segment, in a modality.
            truth: The true state of the patient or segment. Default: the column named truth.
            test: The test's result: a binary call, or a score with `threshold`. Default: the
                column named test.
            modality: The modality. Without one, all results are of a single test. Default: the
                column named modality.
            id: The patient, who gets a random intercept and is the unit of sampling. Without
                it, all rows are taken as independent. A column's name.
            random: Further random effects, such as (1 | id:segment), (1 | centre) or (1 |
                reader).
            adjustment: Covariates, such as age + sex. The measures are averaged over the
                sample's values of them. An interaction with the truth or modality column lets a
                covariate's effect differ.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            test_positive: The value of `test` that is a positive call. Not needed for those
                four codings, or for the words that `truth` uses.
            threshold: A score at or beyond this is a positive call. On an ordered scale of
                words it is the position, from 1.
            direction: With `threshold`: which scores are positive. `higher`: Higher scores:
                pROC's "<". `lower`: Lower scores: pROC's ">".
            indeterminate: The values of `test` that are neither positive nor negative. They
                count as missing results.
            prevalence: The prevalence for accuracy, PPV and NPV. Unset, it is that of all rows
                with a known truth. Above 0 and below 1.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            scale: With `as_r`: the scale of the modalities' intervals. Those of differences are
                always linear. `linear`: That of the measure itself. `log`: That of its
                logarithm, which suits likelihood ratios and never gives a negative limit.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give Bruun's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. It may divide the patients, or a patient's segments. Each
                subgroup gets its own result, and they are tested for interaction. A column's
                name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "AccuracyRegression",
            results.AccuracyRegressionResponse,
            {
                "data": data,
                "truth": truth,
                "test": test,
                "modality": modality,
                "id": id,
                "random": random,
                "adjustment": adjustment,
                "positive": positive,
                "test_positive": test_positive,
                "threshold": threshold,
                "direction": direction,
                "indeterminate": indeterminate,
                "prevalence": prevalence,
                "reference": reference,
                "scale": scale,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def cohen_kappa(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        counts: Sequence[int] = (),
        levels: Sequence[Label] = (),
        weights: results.CohenKappaWeights = "unweighted",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CohenKappaResponse:
        """Cohen's kappa for two raters, plain or weighted.

        Takes two columns (`x` and `y`), a long table (`subject`, `rater` and `rating`), or
        `counts`.

        Args:
            data: One row for each subject (wide), or for each rating (long). Not needed with
                `counts`.
            x: In a wide table: the first rater. A column's name.
            y: In a wide table: the second rater. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. A column's name.
            rating: In a long table: the rating. A column's name.
            counts: A square table of counts, row by row, with the grades in the same order on
                both sides.
            levels: Every grade of the scale in order, used or not. Unset, the scale is that of
                an ordered factor, or the numbers' values.
            weights: How near misses count. `unweighted`: None. `linear`: Falls with their
                distance on the scale. `quadratic`: Falls with the square of that distance.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "CohenKappa",
            results.CohenKappaResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "counts": counts,
                "levels": levels,
                "weights": weights,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def fleiss_kappa(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FleissKappaResponse:
        """Fleiss's kappa for several raters and unordered categories.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. Leave it out when each subject had its own
                raters. A column's name.
            rating: In a long table: the rating. A column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "FleissKappa",
            results.FleissKappaResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def kendall_w(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        correct: bool = True,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.KendallWResponse:
        """Kendall's coefficient of concordance among several raters' rankings.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. A column's name.
            rating: In a long table: the rating. A column's name.
            correct: Whether to correct for ties.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "KendallW",
            results.KendallWResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "correct": correct,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def icc(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.IccResponse:
        """The six intraclass correlations.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. Leave it out when each subject had its own
                raters; only the one-way forms are then given. A column's name.
            rating: In a long table: the rating. A column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Icc",
            results.IccResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def bland_altman(
        self,
        data: TableLike,
        *,
        x: str | None = None,
        y: str | None = None,
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        occasion: str | None = None,
        true_value: results.BlandAltmanTrueValue = "varies",
        scale: results.BlandAltmanScale = "difference",
        multiplier: float = 1.96,
        limit_interval: results.BlandAltmanLimitInterval | None = None,
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.BlandAltmanResponse:
        """Bland and Altman's bias and limits of agreement between two methods.

        Takes two columns (`x` and `y`), or a long table (`subject`, `rater` and `rating`).

        Args:
            data: One row for each pair of measurements (wide), or for each measurement (long).
            x: In a wide table: the first method. A column's name.
            y: In a wide table: the second method, which is subtracted from the first. A
                column's name.
            subject: What was measured. A wide table needs it only when subjects were measured
                repeatedly. A column's name.
            rater: In a long table: the method or rater. The second level is subtracted from the
                first. A column's name.
            rating: In a long table: the measurement. A column's name.
            occasion: In a long table with repeated measurements: what pairs them within a
                subject. A column's name.
            true_value: For repeated measurements: whether the quantity changes between them.
                `varies`: A changing quantity, so that measurements come in pairs. `constant`:
                One quantity, so that they are replicates, of which the methods may have
                different numbers.
            scale: How two measurements are compared. `difference`: First minus second. `ratio`:
                First over second, analysed as logarithms and transformed back. `percent`: The
                difference as a percentage of the pair's mean.
            multiplier: The limits lie this many standard deviations from the bias. Above 0 and
                at most 10.
            limit_interval: The interval for each limit. Unset, it is exact (approximate with
                `as_r`), or mover for repeated measurements. `approximate`: Bland and Altman's:
                t times the root of three variances over n. `exact`: From the noncentral t
                distribution. `mover`: Zou's method of variance estimates recovery; the only one
                for repeated measurements.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give Bland and Altman's intervals and tests, even where they miss their stated
                level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "BlandAltman",
            results.BlandAltmanResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "occasion": occasion,
                "true_value": true_value,
                "scale": scale,
                "multiplier": multiplier,
                "limit_interval": limit_interval,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def aov(
        self,
        data: TableLike,
        *,
        formula: str,
        as_r: bool = False,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.AovResponse:
        """Analyse variance in error strata, as for repeated measures or split plots.

        Tests within subjects do not assume sphericity.

        Args:
            data: The table.
            formula: The model, such as cnr ~ sex * protocol + Error(patient / protocol).
            as_r: Give R's tests, which assume sphericity.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Aov",
            results.AovResponse,
            {
                "data": data,
                "formula": formula,
                "as_r": as_r,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def repeatability(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        occasion: str | None = None,
        column_raters: Sequence[str] = (),
        scale: results.MeasurementScale = "difference",
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RepeatabilityResponse:
        """Repeatability and reproducibility of a measurement, with intra- and inter-reader ICCs.

        Takes a column for each repeat (`columns`), or a long table (`subject` and `rating`).
        Subjects may have different numbers of repeats. For readers by sessions, add `rater` or
        `column_raters`.

        Args:
            data: One row for each subject, or subject and reader (wide), or for each
                measurement (long).
            columns: In a wide table: the repeats' columns. Missing values are allowed. A
                column's name.
            subject: What was measured. A wide table needs it only with `rater`. A column's
                name.
            rater: The reader, scanner or site: what changes for reproducibility. A column's
                name.
            rating: In a long table: the measurement. A column's name.
            occasion: In a long table: the session. With it, a measurement that was entered
                twice is refused. A column's name.
            column_raters: In a wide table with a row for each subject: the reader of each of
                `columns`, such as A A B B.
            scale: How measurements of one subject are compared. `difference`: By their
                differences. `ratio`: By their ratios: the analysis is of natural logarithms.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Repeatability",
            results.RepeatabilityResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "occasion": occasion,
                "column_raters": column_raters,
                "scale": scale,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def method_comparison(
        self,
        data: TableLike,
        *,
        x: str | None = None,
        y: str | None = None,
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        reference: Label | None = None,
        error_ratio: float = 1.0,
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MethodComparisonResponse:
        """Lin's concordance, and Deming and Passing-Bablok regression of one method on another.

        Takes two columns (`x` and `y`), or a long table (`subject`, `rater` and `rating`).

        Args:
            data: One row for each subject (wide), or for each measurement (long).
            x: In a wide table: the reference method. A column's name.
            y: In a wide table: the method that is regressed on it. A column's name.
            subject: In a long table: what was measured. A column's name.
            rater: In a long table: the method. A column's name.
            rating: In a long table: the measurement. A column's name.
            reference: In a long table: the reference method. Unset, the first level of `rater`.
            error_ratio: For Deming regression: the reference method's error variance over the
                other's. At least 1e-12 and at most 1e+12.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "MethodComparison",
            results.MethodComparisonResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "reference": reference,
                "error_ratio": error_ratio,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def limits_of_agreement(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        scale: results.MeasurementScale = "difference",
        multiplier: float = 1.96,
        points: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.LimitsOfAgreementResponse:
        """Limits of agreement among any number of readers.

        Takes a column for each reader (`columns`), or a long table (`subject`, `rater` and
        `rating`), in which a reader may measure a subject several times.

        Args:
            data: One row for each subject (wide), or for each measurement (long).
            columns: In a wide table: the readers' columns. A column's name.
            subject: What was measured. A wide table needs it only when subjects were measured
                repeatedly. A column's name.
            rater: In a long table: who measured. A column's name.
            rating: In a long table: the measurement. A column's name.
            scale: How measurements of one subject are compared. `difference`: By their
                differences. `ratio`: By their ratios: the analysis is of natural logarithms.
            multiplier: The limits lie this many standard deviations from 0. Above 0 and at most
                10.
            points: Whether to return the points of the plot.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "LimitsOfAgreement",
            results.LimitsOfAgreementResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "scale": scale,
                "multiplier": multiplier,
                "points": points,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def rater_agreement(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        subject: str | None = None,
        rater: str | None = None,
        rating: str | None = None,
        levels: Sequence[Label] = (),
        weights: results.RaterAgreementWeights = "unweighted",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RaterAgreementResponse:
        """Gwet's AC1 or AC2, Krippendorff's alpha and weighted kappas, for raters with missing
        ratings.

        Takes a column for each rater (`columns`), or a long table (`subject`, `rater` and
        `rating`).

        Args:
            data: One row for each subject (wide), or for each rating (long).
            columns: In a wide table: the raters' columns. A column's name.
            subject: In a long table: what was rated. A column's name.
            rater: In a long table: who rated. Leave it out when each subject had its own
                raters. A column's name.
            rating: In a long table: the rating. A column's name.
            levels: Every grade of the scale in order, used or not; Gwet's coefficients depend
                on their number. Unset, the scale is that of an ordered factor, or the values
                that occur.
            weights: How near misses count. `unweighted`: None: Gwet's AC1 and the nominal
                alpha. `linear`: Falls with their distance on the scale. `quadratic`: Falls with
                the square of that distance: the interval alpha. `ordinal`: Uses the order
                alone: Krippendorff's ordinal metric for alpha, and Gwet's for the others.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "RaterAgreement",
            results.RaterAgreementResponse,
            {
                "data": data,
                "columns": columns,
                "subject": subject,
                "rater": rater,
                "rating": rating,
                "levels": levels,
                "weights": weights,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def feature_icc(
        self,
        data: TableLike,
        *,
        features: Sequence[str],
        subject: str,
        rater: str | None = None,
        form: results.FeatureIccForm | None = None,
        average: bool = False,
        cutoff: float = 0.75,
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FeatureIccResponse:
        """The intraclass correlation of each of many features, as radiomics screens them.

        Takes a row for each subject and reader or scan, and a column for each feature.

        Args:
            data: One row for each subject and reader, segmentation or scan.
            features: The features' columns. The command line also takes patterns, such as
                'original_*'. A column's name.
            subject: What was measured. A column's name.
            rater: The reader, segmentation or scan. Leave it out when the repeats are in no
                order. A column's name.
            form: Unset, icc2, or icc1 without `rater`. `icc1`: One-way: the repeats are in no
                order. `icc2`: Two-way, absolute agreement. `icc3`: Two-way, consistency.
            average: Whether the ICC is that of the mean of a subject's measurements, and not of
                one.
            cutoff: The ICC at which a feature counts as reliable. At least 0 and at most 1.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "FeatureIcc",
            results.FeatureIccResponse,
            {
                "data": data,
                "features": features,
                "subject": subject,
                "rater": rater,
                "form": form,
                "average": average,
                "cutoff": cutoff,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def describe(
        self,
        data: TableLike,
        *,
        columns: Sequence[str],
        by: str | None = None,
        categorical: Sequence[str] = (),
        summary: results.DescribeSummary = "median",
        means: Sequence[str] = (),
        p_values: bool = False,
        smd: bool = False,
        seed: int | None = None,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.DescribeResponse:
        """Summarise columns, by group: a baseline table.

        Args:
            data: The table.
            columns: The columns. Numbers and durations get a mean and quartiles; text, factors,
                logicals and 0/1 are counted. Dates get a range and quartiles, and are counted
                too if there are at most 10. A column's name.
            by: The column of groups. A column's name.
            categorical: Those of `columns` whose numbers are codes, to be counted. A column's
                name.
            summary: How the journal's table sums up numbers, and so how they are tested.
                `median`: The median and quartiles, and a rank test. `mean`: The mean and
                standard deviation, and Welch's test.
            means: Those of `columns` that get a mean whatever `summary` is, even if they hold
                only 0 and 1. A column's name.
            p_values: With `by`: test each column for a difference between the groups.
            smd: With `by`: give each column's standardised mean difference between the groups.
            seed: The seed of the random tables for a Fisher's test that is too large to be
                exact. One is drawn and reported if unset.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Describe",
            results.DescribeResponse,
            {
                "data": data,
                "columns": columns,
                "by": by,
                "categorical": categorical,
                "summary": summary,
                "means": means,
                "p_values": p_values,
                "smd": smd,
                "seed": seed,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def t_test(
        self,
        data: TableLike,
        *,
        formula: str | None = None,
        x: str | None = None,
        y: str | None = None,
        paired: bool = False,
        mu: float = 0.0,
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        var_equal: bool = False,
        id: str | None = None,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.TTestResponse:
        """Compare means by a one-sample, paired, Welch or Student t-test.

        Args:
            data: The table.
            formula: The outcome and two groups, such as "adc ~ sex". Differences are the first
                group minus the second.
            x: In place of `formula`: the only sample, or the first of two. A column's name.
            y: The second sample. Differences are `x` minus `y`. A column's name.
            paired: Whether `x` and `y` of one row belong together.
            mu: The location, or the difference, under the null hypothesis.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            var_equal: Pool the two variances (Student) instead of keeping them apart (Welch).
            id: With `formula`, when a row is one measurement: the column, such as the patient,
                that says which two rows are a pair. The test is then paired. A column's name.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "TTest",
            results.TTestResponse,
            {
                "data": data,
                "formula": formula,
                "x": x,
                "y": y,
                "paired": paired,
                "mu": mu,
                "alternative": alternative,
                "conf_level": conf_level,
                "var_equal": var_equal,
                "id": id,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def wilcox_test(
        self,
        data: TableLike,
        *,
        formula: str | None = None,
        x: str | None = None,
        y: str | None = None,
        paired: bool = False,
        mu: float = 0.0,
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        exact: bool | None = None,
        correct: bool = True,
        conf_int: bool = False,
        tol_root: float = 0.0001,
        digits_rank: int | None = None,
        as_r: bool = False,
        id: str | None = None,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.WilcoxTestResponse:
        """Compare by ranks: the Wilcoxon signed-rank or Mann-Whitney test.

        Args:
            data: The table.
            formula: The outcome and two groups, such as "adc ~ sex". Differences are the first
                group minus the second.
            x: In place of `formula`: the only sample, or the first of two. A column's name.
            y: The second sample. Differences are `x` minus `y`. A column's name.
            paired: Whether `x` and `y` of one row belong together.
            mu: The location, or the difference, under the null hypothesis.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            exact: Whether the p-value is exact, which needs no ties and no zero differences. If
                unset, it is exact when each sample has fewer than 50 values.
            correct: Correct the normal approximation for continuity.
            conf_int: Give the Hodges-Lehmann estimate and its interval.
            tol_root: How closely an approximate interval and its estimate are located. Scaled
                down with the data's range when that is below 0.1, and never more than 0.2% of
                that range. Above 0.
            digits_rank: Round to this many significant digits before ranking. At least 1 and at
                most 15.
            as_r: Rank the values as R does, which keeps apart those that differ only by
                rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            id: With `formula`, when a row is one measurement: the column, such as the patient,
                that says which two rows are a pair. The test is then paired. A column's name.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "WilcoxTest",
            results.WilcoxTestResponse,
            {
                "data": data,
                "formula": formula,
                "x": x,
                "y": y,
                "paired": paired,
                "mu": mu,
                "alternative": alternative,
                "conf_level": conf_level,
                "exact": exact,
                "correct": correct,
                "conf_int": conf_int,
                "tol_root": tol_root,
                "digits_rank": digits_rank,
                "as_r": as_r,
                "id": id,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def kruskal_test(
        self,
        data: TableLike,
        *,
        formula: str,
        as_r: bool = False,
        pairwise: bool = False,
        adjust: results.PAdjustMethod = "holm",
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.KruskalTestResponse:
        """Compare several groups by the Kruskal-Wallis test.

        Args:
            data: The table.
            formula: The outcome and its groups, such as "adc ~ stage".
            as_r: Rank the values as R does, which keeps apart those that differ only by
                rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            pairwise: Compare each pair of groups by Dunn's test.
            adjust: How the pairs' p-values are adjusted for their number. `holm`: Holm's step-
                down method; controls the family-wise error rate under any dependence.
                `hochberg`: Hochberg's step-up method, for independent or positively dependent
                tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
                `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's
                false discovery rate. `by`: Benjamini and Yekutieli's false discovery rate,
                under any dependence. `fdr`: Another name for Benjamini and Hochberg's method.
                `none`: No adjustment.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "KruskalTest",
            results.KruskalTestResponse,
            {
                "data": data,
                "formula": formula,
                "as_r": as_r,
                "pairwise": pairwise,
                "adjust": adjust,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def friedman_test(
        self,
        data: TableLike,
        *,
        columns: Sequence[str] = (),
        formula: str | None = None,
        as_r: bool = False,
        pairwise: bool = False,
        adjust: results.PAdjustMethod = "holm",
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FriedmanTestResponse:
        """Compare repeated measurements by Friedman's rank test.

        Args:
            data: The table.
            columns: A column for each condition, when a row is a block. A column's name.
            formula: In place of `columns`, when a row is one measurement: "score ~ condition |
                block".
            as_r: Rank the values as R does, which keeps apart those that differ only by
                rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            pairwise: Compare each pair of conditions by the signed-rank test, in the complete
                blocks.
            adjust: How the pairs' p-values are adjusted for their number. `holm`: Holm's step-
                down method; controls the family-wise error rate under any dependence.
                `hochberg`: Hochberg's step-up method, for independent or positively dependent
                tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
                `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's
                false discovery rate. `by`: Benjamini and Yekutieli's false discovery rate,
                under any dependence. `fdr`: Another name for Benjamini and Hochberg's method.
                `none`: No adjustment.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "FriedmanTest",
            results.FriedmanTestResponse,
            {
                "data": data,
                "columns": columns,
                "formula": formula,
                "as_r": as_r,
                "pairwise": pairwise,
                "adjust": adjust,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def oneway_test(
        self,
        data: TableLike,
        *,
        formula: str,
        var_equal: bool = False,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.OnewayTestResponse:
        """Compare several means by Welch's or the classical analysis of variance.

        Args:
            data: The table.
            formula: The outcome and its groups, such as "adc ~ stage".
            var_equal: Pool the variances (the classical F test) instead of keeping them apart
                (Welch).
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "OnewayTest",
            results.OnewayTestResponse,
            {
                "data": data,
                "formula": formula,
                "var_equal": var_equal,
                "points": points,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def tukey_hsd(
        self,
        data: TableLike,
        *,
        formula: str,
        conf_level: float = 0.95,
        which: Sequence[str] = (),
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.TukeyHsdResponse:
        """Compare every pair of means by Tukey's method.

        Args:
            data: The table.
            formula: The outcome and its groups, such as "adc ~ stage". With several groupings,
                as in "noise ~ kernel + patient", and unequal numbers of rows, marginal means
                are compared.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            which: The terms whose groups to compare. By default, all.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "TukeyHsd",
            results.TukeyHsdResponse,
            {
                "data": data,
                "formula": formula,
                "conf_level": conf_level,
                "which": which,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def shapiro_test(
        self,
        data: TableLike,
        *,
        x: str,
        points: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ShapiroTestResponse:
        """Test normality by the Shapiro-Wilk test.

        Args:
            data: The table.
            x: The column, with 3 to 5,000 values. A column's name.
            points: Whether to return the values, as the figures show them.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "ShapiroTest",
            results.ShapiroTestResponse,
            {"data": data, "x": x, "points": points, "derive": derive, "subset": subset},
            timeout,
            metadata,
        )

    async def chisq_test(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        counts: Sequence[int] = (),
        nrow: int | None = None,
        correct: bool = True,
        p: Sequence[float] = (),
        simulate_p_value: bool = False,
        b: int = 2000,
        seed: int | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ChisqTestResponse:
        """Test a table of counts by chi-squared, with measures of association.

        Args:
            data: The table, with a row for each subject. Not needed with `counts`.
            x: The categories that make the rows. A column's name.
            y: The categories that make the columns. A column's name.
            counts: In place of `data`: the cells of a table of counts, row by row.
            nrow: The number of rows in `counts`. Not needed for a 2 x 2 table. At least 1.
            correct: Apply Yates's continuity correction to a 2 x 2 table.
            p: For `x` alone, or one row of `counts`: each category's probability under the null
                hypothesis. Equal if unset. Above 0 and below 1.
            simulate_p_value: Estimate the p-value from random tables with the same totals.
            b: How many random tables to draw. At least 1.
            seed: The seed of the random tables. One is drawn and reported if unset.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "ChisqTest",
            results.ChisqTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "counts": counts,
                "nrow": nrow,
                "correct": correct,
                "p": p,
                "simulate_p_value": simulate_p_value,
                "b": b,
                "seed": seed,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def fisher_test(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        counts: Sequence[int] = (),
        nrow: int | None = None,
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        null_value: float = 1.0,
        simulate_p_value: bool = False,
        b: int = 2000,
        seed: int | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.FisherTestResponse:
        """Test a table of counts by Fisher's exact test.

        Args:
            data: The table, with a row for each subject. Not needed with `counts`.
            x: The categories that make the rows. A column's name.
            y: The categories that make the columns. A column's name.
            counts: In place of `data`: the cells of a table of counts, row by row.
            nrow: The number of rows in `counts`. Not needed for a 2 x 2 table. At least 1.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            null_value: A 2 x 2 table's odds ratio under the null hypothesis; `or` in R. Above
                0.
            simulate_p_value: Estimate the p-value from random tables with the same totals.
            b: How many random tables to draw. At least 1.
            seed: The seed of the random tables. One is drawn and reported if unset.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "FisherTest",
            results.FisherTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "counts": counts,
                "nrow": nrow,
                "alternative": alternative,
                "conf_level": conf_level,
                "null_value": null_value,
                "simulate_p_value": simulate_p_value,
                "b": b,
                "seed": seed,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def mcnemar_test(
        self,
        data: TableLike | None = None,
        *,
        x: str | None = None,
        y: str | None = None,
        counts: Sequence[int] = (),
        positive: Label | None = None,
        correct: bool = True,
        exact: bool = False,
        conf_method: results.McnemarTestConfMethod | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        formula: str | None = None,
        id: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.McnemarTestResponse:
        """Compare paired proportions by McNemar's test.

        Args:
            data: The table, with a row for each subject. Not needed with `counts`.
            x: The first result. A column's name.
            y: The second result, in the same categories. A column's name.
            counts: In place of `data`: a square table, row by row. For two categories: both
                positive, only the first positive, only the second positive, neither.
            positive: The result whose proportions are compared. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            correct: Correct a 2 x 2 table's statistic for continuity.
            exact: Take the p-value from the binomial distribution of the discordant pairs.
            conf_method: The interval for the risk difference. Unset, it is Tango's, or the
                simple one with `as_r`. `simple`: The standard error is sqrt(b + c) / n, as in
                McNemar's test. `wald`: The standard error is sqrt(b + c - (b - c)^2 / n) / n.
                `tango`: Tango's score interval, which holds its level with few discordant
                pairs.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            formula: In place of `x` and `y`, when a row is one result: the result and two
                conditions, such as "call ~ modality".
            id: With `formula`: the column, such as the patient, that says which two rows are a
                pair. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "McnemarTest",
            results.McnemarTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "counts": counts,
                "positive": positive,
                "correct": correct,
                "exact": exact,
                "conf_method": conf_method,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "formula": formula,
                "id": id,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def p_adjust(
        self,
        data: TableLike | None = None,
        *,
        column: str | None = None,
        p: Sequence[float] = (),
        method: results.PAdjustMethod = "holm",
        n: int | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PAdjustResponse:
        """Adjust p-values for multiple comparisons.

        Args:
            data: A table with a column of p-values, in place of `p`.
            column: That column. A missing p-value stays missing, and is not counted as a test.
                A column's name.
            p: The p-values. At least 0 and at most 1.
            method: The adjustment. `holm`: Holm's step-down method; controls the family-wise
                error rate under any dependence. `hochberg`: Hochberg's step-up method, for
                independent or positively dependent tests. `hommel`: Hommel's method, for the
                same tests; a little more powerful. `bonferroni`: Multiply by the number of
                tests. `bh`: Benjamini and Hochberg's false discovery rate. `by`: Benjamini and
                Yekutieli's false discovery rate, under any dependence. `fdr`: Another name for
                Benjamini and Hochberg's method. `none`: No adjustment.
            n: The number of tests, if there were more than are given.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PAdjust",
            results.PAdjustResponse,
            {
                "data": data,
                "column": column,
                "p": p,
                "method": method,
                "n": n,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def cor_test(
        self,
        data: TableLike,
        *,
        x: str,
        y: str,
        method: results.CorTestMethod = "pearson",
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        null_value: float = 0.0,
        exact: bool | None = None,
        continuity: bool = False,
        positive: Label | None = None,
        points: bool = False,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CorTestResponse:
        """Estimate and test the correlation of two columns.

        Args:
            data: The table.
            x: One column. A column's name.
            y: The other. A column's name.
            method: The coefficient. `pearson`: Pearson's linear correlation. `spearman`:
                Spearman's rank correlation. `kendall`: Kendall's tau-b. `point_biserial`:
                Pearson's correlation between two classes, in either column, and a measurement.
            alternative: The direction of the test; a one-sided test has a one-sided interval.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            null_value: The Pearson or point-biserial correlation under the null hypothesis. Any
                but 0 is tested by Fisher's z. Above -1 and below 1.
            exact: Whether a rank correlation's p-value is exact, which needs no ties. If unset,
                it is for Kendall below 50 rows; Spearman's is exact to 9 rows and an Edgeworth
                series to 1,290.
            continuity: Correct a rank correlation's approximate p-value for continuity.
            positive: For the point-biserial correlation, the class that counts as 1. Not needed
                for 0/1, true/false, yes/no or positive/negative.
            points: Whether to return the points of the scatter plot.
            as_r: Give R's numbers: Fisher's interval and the t test for normal pairs, even
                where they miss their stated level, and ranks that keep apart values which
                differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "CorTest",
            results.CorTestResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "method": method,
                "alternative": alternative,
                "conf_level": conf_level,
                "null_value": null_value,
                "exact": exact,
                "continuity": continuity,
                "positive": positive,
                "points": points,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def cor_matrix(
        self,
        data: TableLike,
        *,
        columns: Sequence[str],
        method: results.CorMatrixMethod = "pearson",
        use: results.CorMatrixUse = "pairwise_complete_obs",
        adjust: results.PAdjustMethod = "holm",
        conf_level: float = 0.95,
        exact: bool | None = None,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CorMatrixResponse:
        """Correlate every pair of several columns.

        Args:
            data: The table.
            columns: Two or more columns. A column's name.
            method: The coefficient. `pearson`: Pearson's linear correlation. `spearman`:
                Spearman's rank correlation. `kendall`: Kendall's tau-b.
            use: Which rows a pair uses. `pairwise_complete_obs`: Each pair uses the rows that
                have both of its values. `complete_obs`: Every pair uses the rows that have all
                the columns.
            adjust: How the p-values are adjusted for the number of pairs tested. `holm`: Holm's
                step-down method; controls the family-wise error rate under any dependence.
                `hochberg`: Hochberg's step-up method, for independent or positively dependent
                tests. `hommel`: Hommel's method, for the same tests; a little more powerful.
                `bonferroni`: Multiply by the number of tests. `bh`: Benjamini and Hochberg's
                false discovery rate. `by`: Benjamini and Yekutieli's false discovery rate,
                under any dependence. `fdr`: Another name for Benjamini and Hochberg's method.
                `none`: No adjustment.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            exact: Whether a rank correlation's p-value is exact, which needs no ties. If unset,
                it is for Kendall below 50 rows; Spearman's is exact to 9 rows and an Edgeworth
                series to 1,290.
            as_r: Give R's numbers: Fisher's interval and the t test for normal pairs, even
                where they miss their stated level, and ranks that keep apart values which
                differ only by rounding, such as 0.3 - 0.2 and 0.2 - 0.1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "CorMatrix",
            results.CorMatrixResponse,
            {
                "data": data,
                "columns": columns,
                "method": method,
                "use": use,
                "adjust": adjust,
                "conf_level": conf_level,
                "exact": exact,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def polychoric(
        self,
        data: TableLike,
        *,
        x: str,
        y: str,
        ml: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PolychoricResponse:
        """Estimate the latent correlation of two ordinal scales.

        Each scale is taken to cut a normal variable into grades. For two binary columns this is
        the tetrachoric correlation.

        Args:
            data: The table.
            x: One column. A column's name.
            y: The other. A column's name.
            ml: Estimate the thresholds with the correlation, instead of first from the margins.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Polychoric",
            results.PolychoricResponse,
            {
                "data": data,
                "x": x,
                "y": y,
                "ml": ml,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def diagnostic_accuracy(
        self,
        data: TableLike | None = None,
        *,
        truth: str | None = None,
        test: str | None = None,
        positive: Label | None = None,
        test_positive: Label | None = None,
        threshold: float | None = None,
        direction: results.ScoreDirection = "higher",
        indeterminate: Sequence[Label] = (),
        tp: int | None = None,
        fp: int | None = None,
        fn: int | None = None,
        tn: int | None = None,
        indeterminate_diseased: int | None = None,
        indeterminate_healthy: int | None = None,
        reference_standard: bool = True,
        prevalence: float | None = None,
        interval: results.DiagnosticAccuracyInterval = "exact",
        conf_level: float = 0.95,
        curves: bool = False,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.DiagnosticAccuracyResponse:
        """Sensitivity, specificity and the other measures of a binary test.

        Takes a table with the truth and the test's result, or the four counts.

        Args:
            data: One row for each case. Not needed with the four counts.
            truth: The case's true state, or the comparator's result. Default: the column named
                truth.
            test: The test's result: a binary call, or a score with `threshold`. Default: the
                column named test.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            test_positive: The value of `test` that is a positive call. Not needed for those
                four codings, or for the words that `truth` uses.
            threshold: A score at or beyond this is a positive call. On an ordered scale of
                words it is the position, from 1.
            direction: With `threshold`: which scores are positive. `higher`: Higher scores:
                pROC's "<". `lower`: Lower scores: pROC's ">".
            indeterminate: The values of `test` that are neither positive nor negative.
            tp: True positives.
            fp: False positives.
            fn: False negatives.
            tn: True negatives.
            indeterminate_diseased: With the four counts: indeterminate results in diseased
                cases.
            indeterminate_healthy: With the four counts: indeterminate results in healthy cases.
            reference_standard: Whether `truth` is a reference standard. If it is only a
                comparator, percent agreement is reported instead of accuracy.
            prevalence: A prevalence at which to give predictive values, besides the sample's
                own. Above 0 and below 1.
            interval: The interval for proportions. `exact`: Clopper and Pearson's. `wilson`:
                Wilson's score interval, with no continuity correction.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            curves: Whether to return the probability after the test for pre-test probabilities
                from 0 to 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each gets its own result, and they are tested for
                interaction. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "DiagnosticAccuracy",
            results.DiagnosticAccuracyResponse,
            {
                "data": data,
                "truth": truth,
                "test": test,
                "positive": positive,
                "test_positive": test_positive,
                "threshold": threshold,
                "direction": direction,
                "indeterminate": indeterminate,
                "tp": tp,
                "fp": fp,
                "fn": fn,
                "tn": tn,
                "indeterminate_diseased": indeterminate_diseased,
                "indeterminate_healthy": indeterminate_healthy,
                "reference_standard": reference_standard,
                "prevalence": prevalence,
                "interval": interval,
                "conf_level": conf_level,
                "curves": curves,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def accuracy_table(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        tests: Sequence[str] = (),
        scores: Sequence[str] = (),
        thresholds: Sequence[float] = (),
        lower: Sequence[str] = (),
        each: Sequence[str] = (),
        positive: Label | None = None,
        test_positive: Label | None = None,
        indeterminate: Sequence[Label] = (),
        interval: results.DiagnosticAccuracyInterval = "exact",
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.AccuracyTableResponse:
        """The accuracy of several tests, scores or readers, side by side.

        Gives each one's counts, sensitivity, specificity, predictive values and accuracy, at a
        given threshold or at Youden's, and each score's AUC. It does not compare them.

        Args:
            data: One row for each case, or with `each` for each read of a case.
            truth: The case's true state. Default: the column named truth.
            tests: Columns of binary calls. A column's name.
            scores: Columns of numbers or ordered grades. A column's name.
            thresholds: One for all `scores`, or one for each: a score at or beyond it is a
                positive call. On an ordered scale of words it is the position, from 1. Unset,
                each is Youden's.
            lower: Those of `scores` whose lower values point to disease. A column's name.
            each: Columns, such as the reader and the modality, each combination of which is
                shown by itself. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            test_positive: The value of `tests` that is a positive call. Not needed for those
                four codings, or for the words that `truth` uses.
            indeterminate: The values of `tests` that are neither positive nor negative.
            interval: The interval for proportions. `exact`: Clopper and Pearson's. `wilson`:
                Wilson's score interval, with no continuity correction.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats within a combination of `each`. Default: any named patient,
                patientid, patientno, patientnumber, pid, mrn, id, subject, subjectid, usubjid,
                participant, participantid, case, caseid, caseno, casenumber, patid, ptid,
                subjid, subjectno, subjectnumber, recordid, accession, accessionnumber,
                studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each test keeps its threshold in all of them, and they
                are tested for interaction. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "AccuracyTable",
            results.AccuracyTableResponse,
            {
                "data": data,
                "truth": truth,
                "tests": tests,
                "scores": scores,
                "thresholds": thresholds,
                "lower": lower,
                "each": each,
                "positive": positive,
                "test_positive": test_positive,
                "indeterminate": indeterminate,
                "interval": interval,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def post_test_probability(
        self,
        *,
        pretest: float,
        sensitivity: float | None = None,
        specificity: float | None = None,
        lr_positive: float | None = None,
        lr_negative: float | None = None,
        curves: bool = False,
        other_ratios: Sequence[float] = (),
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PostTestProbabilityResponse:
        """The probability of disease after a positive and a negative result.

        Takes the test's sensitivity and specificity, or its likelihood ratios.

        Args:
            pretest: The probability of disease before the test. At least 0 and at most 1.
            sensitivity: The test's sensitivity. At least 0 and at most 1.
            specificity: The test's specificity. At least 0 and at most 1.
            lr_positive: Instead of those two: the likelihood ratio of a positive result. At
                least 0.
            lr_negative: And that of a negative result. Either ratio may be given alone. At
                least 0.
            curves: Whether to return the probability after the test for pre-test probabilities
                from 0 to 1.
            other_ratios: With `curves`: up to 12 likelihood ratios to set beside the test's
                own; unset for 10, 5, 2, 0.5, 0.2 and 0.1. Above 0.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PostTestProbability",
            results.PostTestProbabilityResponse,
            {
                "pretest": pretest,
                "sensitivity": sensitivity,
                "specificity": specificity,
                "lr_positive": lr_positive,
                "lr_negative": lr_negative,
                "curves": curves,
                "other_ratios": other_ratios,
            },
            timeout,
            metadata,
        )

    async def roc(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        score: str | None = None,
        positive: Label | None = None,
        direction: results.ScoreDirection = "higher",
        cluster: str | None = None,
        method: results.RocMethod = "delong",
        partial_specificity: Sequence[float] = (),
        partial_sensitivity: Sequence[float] = (),
        at_specificity: Sequence[float] = (),
        at_sensitivity: Sequence[float] = (),
        curve: bool = True,
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        fit: results.RocFit | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RocResponse:
        """The empirical ROC curve of a score, its area, and operating points.

        Args:
            data: One row for each case, or for each lesion when `cluster` is given.
            truth: The case's true state. Default: the column named truth.
            score: Numbers, or an ordered factor. Default: the column named score.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            direction: Which scores point to disease. `higher`: Higher scores: pROC's "<".
                `lower`: Lower scores: pROC's ">".
            cluster: The patient, when a patient has several lesions. Patients are then the unit
                of sampling. A column's name.
            method: How standard errors and intervals are found. `delong`: DeLong's placement
                values, with Obuchowski's extension to clusters. `bootstrap`: Resampling of
                healthy and of diseased cases, or of patients.
            partial_specificity: The two ends of a range of specificity, for a partial area. At
                least 0 and at most 1.
            partial_sensitivity: The two ends of a range of sensitivity, for a partial area. At
                least 0 and at most 1.
            at_specificity: Specificities at which to give an operating point. At least 0 and at
                most 1.
            at_sensitivity: Sensitivities at which to give an operating point. At least 0 and at
                most 1.
            curve: Whether to return every point of the curve.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each gets its own result, and they are tested for
                interaction. A column's name.
            fit: Fit a smooth curve too, and give its area with a jackknife interval.
                `binormal`: The binormal curve, which can hook below the diagonal.
                `proper_binormal`: Metz and Pan's proper binormal curve, which never does.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Roc",
            results.RocResponse,
            {
                "data": data,
                "truth": truth,
                "score": score,
                "positive": positive,
                "direction": direction,
                "cluster": cluster,
                "method": method,
                "partial_specificity": partial_specificity,
                "partial_sensitivity": partial_sensitivity,
                "at_specificity": at_specificity,
                "at_sensitivity": at_sensitivity,
                "curve": curve,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "fit": fit,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def roc_test(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        x: str,
        y: str | None = None,
        group: str | None = None,
        positive: Label | None = None,
        paired: bool = True,
        direction: results.ScoreDirection = "higher",
        direction_y: results.ScoreDirection | None = None,
        cluster: str | None = None,
        method: results.RocMethod = "delong",
        partial_specificity: Sequence[float] = (),
        partial_sensitivity: Sequence[float] = (),
        alternative: results.Alternative = "two_sided",
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        curve: bool = False,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        by: str | None = None,
        margin: float | None = None,
        reference: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RocTestResponse:
        """Compare the areas under two ROC curves.

        The curves are two scores of the same cases (`x` and `y`), or one score in two groups of
        cases (`x` and `group`).

        Args:
            data: One row for each case, or for each lesion when `cluster` is given.
            truth: The case's true state. Default: the column named truth.
            x: The first score. A column's name.
            y: The second score. A column's name.
            group: Instead of `y`: two independent groups of cases, in which the areas of `x`
                are compared. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            paired: With `y`: whether the scores are of the same cases. If not, each curve uses
                the rows that have its score.
            direction: Which scores point to disease. `higher`: Higher scores: pROC's "<".
                `lower`: Lower scores: pROC's ">".
            direction_y: The same for `y`, where it differs from `direction`. `higher`: Higher
                scores: pROC's "<". `lower`: Lower scores: pROC's ">".
            cluster: The patient, when a patient has several lesions. Patients are then the unit
                of sampling. A column's name.
            method: How standard errors and intervals are found. `delong`: DeLong's placement
                values, with Obuchowski's extension to clusters. `bootstrap`: Resampling of
                healthy and of diseased cases, or of patients.
            partial_specificity: The two ends of a range of specificity, for a partial area. At
                least 0 and at most 1.
            partial_sensitivity: The two ends of a range of sensitivity, for a partial area. At
                least 0 and at most 1.
            alternative: The alternative hypothesis about the first area minus the second.
                `two_sided`: Either way. `less`: Below the null value. `greater`: Above the null
                value.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            curve: Whether to return every point of the two curves.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            by: A column of subgroups. Each gets its own result, and they are tested for
                interaction. A column's name.
            margin: Tests non-inferiority: that the first area falls short of the second by less
                than this. Above 0 and below 1.
            reference: With `group`: the one whose area is the second. Needed with `margin`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "RocTest",
            results.RocTestResponse,
            {
                "data": data,
                "truth": truth,
                "x": x,
                "y": y,
                "group": group,
                "positive": positive,
                "paired": paired,
                "direction": direction,
                "direction_y": direction_y,
                "cluster": cluster,
                "method": method,
                "partial_specificity": partial_specificity,
                "partial_sensitivity": partial_sensitivity,
                "alternative": alternative,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
                "curve": curve,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "by": by,
                "margin": margin,
                "reference": reference,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def calibration(
        self,
        data: TableLike,
        *,
        truth: str | None = None,
        probability: str | None = None,
        positive: Label | None = None,
        bins: int = 10,
        span: float = 0.75,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CalibrationResponse:
        """How well predicted probabilities match what was observed.

        Args:
            data: One row for each case.
            truth: The case's true state. Default: the column named truth.
            probability: The predicted probability of disease, from 0 to 1. Default: the column
                named probability.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            bins: The number of groups, cut at quantiles of the probability. Ties can leave
                fewer. At least 1 and at most 1000.
            span: The share of the cases that each point of the smooth curve uses. Above 0 and
                at most 1.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Calibration",
            results.CalibrationResponse,
            {
                "data": data,
                "truth": truth,
                "probability": probability,
                "positive": positive,
                "bins": bins,
                "span": span,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def gee(
        self,
        data: TableLike,
        *,
        formula: str,
        id: str,
        family: results.RegressionFamily = "gaussian",
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        corstr: results.GeeCorstr = "independence",
        weights: str | None = None,
        vcov: results.RobustCovariance = "hc0",
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        newdata: TableLike | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GeeResponse:
        """Fit a population-average model to clustered rows, by generalized estimating equations.

        Errors are robust, and intervals and tests are corrected for few clusters.

        Args:
            data: The table.
            formula: The model, such as malignant ~ size + sex.
            id: The clusters, such as patients. Their rows need not be together. A column's
                name.
            family: The distribution of the outcome. `gaussian`: Normal; links identity, log and
                inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
                probit, cloglog, log and identity. `poisson`: Counts; links log, identity and
                sqrt. `gamma`: Positive amounts; links inverse, log and identity.
                `quasibinomial`: Binomial with an estimated dispersion. `quasipoisson`: Poisson
                with an estimated dispersion. `negative_binomial`: Counts whose variance is mu +
                mu^2 / theta; links log, identity and sqrt. Only in `glm`. `inverse_gaussian`:
                Positive amounts whose variance is as mu^3; links inverse_square, inverse, log
                and identity. `quasi`: Only a `variance` and a `link`, which unset is the
                identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            corstr: The working correlation. `independence`: None: each row counts the same.
                `exchangeable`: The same for any two rows: those of a large cluster count for
                less.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            vcov: The standard errors: hc0 is the plain sandwich, as in R's geepack, and hc1 is
                scaled for the numbers of clusters and coefficients. Either way, few clusters
                widen the intervals. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            newdata: Rows to predict.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            validation: Other patients, with their outcomes and `id`, in whom to measure the
                model's performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Gee",
            results.GeeResponse,
            {
                "data": data,
                "formula": formula,
                "id": id,
                "family": family,
                "link": link,
                "positive": positive,
                "corstr": corstr,
                "weights": weights,
                "vcov": vcov,
                "reduced": reduced,
                "contrasts": contrasts,
                "newdata": newdata,
                "conf_level": conf_level,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def ordinal_summary(
        self,
        data: TableLike,
        *,
        formula: str,
        levels: Sequence[Label] = (),
        weights: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.OrdinalSummaryResponse:
        """Summarise ratings on an ordinal scale.

        Gives each group's counts, its median and mode in the scale's own words, and its mean
        opinion score.

        Args:
            data: One row for each rating.
            formula: rating ~ group. Several variables give a group for each combination, and
                rating ~ 1 gives one.
            levels: Every grade of the scale, lowest first, used or not. Not needed for numbers
                or an ordered factor.
            weights: The number of ratings that each row stands for. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "OrdinalSummary",
            results.OrdinalSummaryResponse,
            {
                "data": data,
                "formula": formula,
                "levels": levels,
                "weights": weights,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def vgc(
        self,
        data: TableLike,
        *,
        formula: str,
        levels: Sequence[Label] = (),
        reference: Label | None = None,
        compared: Label | None = None,
        case: str | None = None,
        observer: str | None = None,
        fixed_observers: bool = False,
        weights: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        margin: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.VgcResponse:
        """Compare two conditions by visual grading characteristics.

        Gives the VGC curve and its area: the chance that an image of the compared condition is
        rated above one of the reference, with ties counted as half. An area of 0.5 favours
        neither.

        Args:
            data: One row for each rating.
            formula: rating ~ condition.
            levels: Every grade of the scale, lowest first. Not needed for numbers or an ordered
                factor.
            reference: The condition on the horizontal axis. Unset, it is the first of the two.
            compared: The condition on the vertical axis. Needed, with `reference`, when there
                are more than two.
            case: The patient or object that was imaged. Cases are then the unit of sampling,
                which allows for pairing and for repeated ratings. Without it, all ratings are
                taken as independent. A column's name.
            observer: Who rated; needs `case`. The area is then the mean of the observers' own
                areas. A column's name.
            fixed_observers: Limit the conclusion to these observers, instead of extending it to
                others like them.
            weights: The number of independent ratings that each row stands for. A column's
                name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give the symmetric intervals and tests, even where they miss their stated
                level.
            margin: Tests non-inferiority: that the area falls short of 0.5 by less than this.
                Needs `reference` or `compared`, and higher grades to be better. Above 0 and
                below 0.5.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Vgc",
            results.VgcResponse,
            {
                "data": data,
                "formula": formula,
                "levels": levels,
                "reference": reference,
                "compared": compared,
                "case": case,
                "observer": observer,
                "fixed_observers": fixed_observers,
                "weights": weights,
                "conf_level": conf_level,
                "as_r": as_r,
                "margin": margin,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def impute(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.ModelKind,
        family: results.RegressionFamily | None = None,
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        dist: results.SurvregDist | None = None,
        auxiliary: Sequence[str] = (),
        m: int | None = None,
        maxit: int = 10,
        seed: int | None = None,
        contrasts: Sequence[str] = (),
        conf_level: float = 0.95,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.ImputeResponse:
        """Fit a model to a table with gaps, by multiple imputation.

        Fills the gaps several times by chained equations, fits the model to each completed
        table, and pools the fits by Rubin's rules, as R's mice does. The rows must be
        independent.

        Args:
            data: The table, with one row for each patient.
            formula: The model's formula, such as Surv(months, died) ~ age + stage +
                log(volume).
            model: The kind of model: lm, glm, clm, multinom, coxph or survreg. `lm`: A linear
                model. `glm`: A generalized linear model, with `family` and `link`. `coxph`:
                Cox's model, with Efron's method for ties. `survreg`: An accelerated failure
                time model, with `dist`. `clm`: A cumulative link model for grades, with `link`.
                `multinom`: A multinomial logistic model. `lmer`: A linear mixed model, by REML.
                `glmer`: A mixed model for events or counts, with `family` and `link`. `clmm`: A
                cumulative link mixed model, with `link`. `glmnet`: A penalised linear, logistic
                or Cox model, with `family`, `alpha` and `s`. `gee`: Estimating equations for
                rows that share an `id`, with `family`, `link` and `corstr`. `crr`: Fine and
                Gray's model, with `failcode` and `censored`.
            family: For glm: the distribution of the outcome. Unset, it is gaussian. `gaussian`:
                Normal; links identity, log and inverse. `binomial`: Events, shares or
                cbind(successes, failures); links logit, probit, cloglog, log and identity.
                `poisson`: Counts; links log, identity and sqrt. `gamma`: Positive amounts;
                links inverse, log and identity. `quasibinomial`: Binomial with an estimated
                dispersion. `quasipoisson`: Poisson with an estimated dispersion.
                `negative_binomial`: Counts whose variance is mu + mu^2 / theta; links log,
                identity and sqrt. Only in `glm`. `inverse_gaussian`: Positive amounts whose
                variance is as mu^3; links inverse_square, inverse, log and identity. `quasi`:
                Only a `variance` and a `link`, which unset is the identity. Only in `glm`.
            link: For glm and clm: the link. Unset, it is the usual one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: For a binomial glm: the value of the outcome that is the event.
            dist: For survreg: the distribution of the times. Unset, it is weibull. `weibull`:
                Weibull. `exponential`: Exponential: Weibull with a scale of 1. `lognormal`:
                Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal, for time itself and
                not its logarithm. `logistic`: Logistic, for time itself and not its logarithm.
            auxiliary: Further columns that predict the missing values, or who lacks them. The
                model leaves them out. A column's name.
            m: The number of imputations. Unset, it is the percentage of incomplete rows, and at
                least 20. At least 5 and at most 1000.
            maxit: The rounds of the chained equations in each imputation. At least 1 and at
                most 200.
            seed: The seed of the imputations. Unset, one is drawn and reported.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return await self._analyse(
            "Impute",
            results.ImputeResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "family": family,
                "link": link,
                "positive": positive,
                "dist": dist,
                "auxiliary": auxiliary,
                "m": m,
                "maxit": maxit,
                "seed": seed,
                "contrasts": contrasts,
                "conf_level": conf_level,
                "id_columns": id_columns,
                "independent": independent,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
            progress,
        )

    async def jafroc(
        self,
        data: TableLike,
        *,
        lesions: TableLike,
        reads: TableLike | None = None,
        fom: results.JafrocFom = "wafroc",
        rating: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        lesion: str | None = None,
        weight: str | None = None,
        cluster: str | None = None,
        threshold: float | None = None,
        false_mark_rates: Sequence[float] = (),
        method: results.JafrocMethod = "orh",
        fixed: results.MrmcFixed = "none",
        reference: Label | None = None,
        margin: float | None = None,
        standalone: Label | None = None,
        by: str | None = None,
        conf_level: float = 0.95,
        cases_read: bool = False,
        as_r: bool = False,
        standalone_threshold: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.JafrocResponse:
        """Analyse a free-response reader study.

        Readers mark and rate whatever they suspect, and get credit only for marks on lesions.
        Gives a figure of merit, lesion sensitivity and false marks per case for each modality,
        and their differences, allowing for the variation of both readers and cases.

        Args:
            data: The marks: one row for each, with its modality, reader, case, lesion and
                rating.
            lesions: The truth: one row for each lesion, with its case and any weight, and one
                row with no lesion for each healthy case.
            reads: Who read what: one row for each case that a reader read in a modality. A
                column that is left out stands for all its values. Unset, every reader read
                every case in every modality.
            fom: The figure of merit. `wafroc`: Area under the weighted AFROC curve, in which
                each diseased case counts equally. `afroc`: Area under the AFROC curve, in which
                each lesion counts equally. `inferred_roc`: Area under the ROC curve of each
                case's highest mark, wherever that is.
            rating: The mark's score, higher when a lesion is more likely. Default: the column
                named rating.
            modality: The modality or reading condition. Without one, the study has a single
                modality. Default: the column named modality or treatment.
            reader: Who made the mark. Default: the column named reader.
            case: What was read. Default: the column named case.
            lesion: Which of the case's lesions. It is missing for a false mark, and for a
                healthy case. Default: the column named lesion.
            weight: In `lesions`: the lesion's share of its case, for wAFROC. A case's weights
                add up to 1. Without any, or if all are 0, its lesions count equally. Default:
                the column named weight.
            cluster: In `lesions`: the patient, when a patient has several cases. Patients are
                then the unit of sampling. A column's name.
            threshold: For lesion sensitivity and false marks per case: the lowest rating that
                counts. On an ordered scale of words it is the position, from 1. Unset, every
                mark counts.
            false_mark_rates: Numbers of false marks per case at which to give lesion
                sensitivity, such as 0.5, 1 and 2. Above 0 and at most 1000.
            method: How standard errors and tests are found. `orh`: Obuchowski-Rockette with
                Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the original degrees
                of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values,
                with Hillis's degrees of freedom.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            margin: Tests non-inferiority: that each modality's figure of merit falls short of
                that of `reference` by less than this. Above 0 and below 1.
            standalone: The reader that is an algorithm. It is compared with the other readers
                on the cases they read.
            by: A column of subgroups: of cases or lesions in `lesions`, or of readers. Each
                subgroup gets its own figure of merit, and they are tested for interaction. A
                column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            cases_read: Return which cases each reader read.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            derive: New columns, each as "name = expression" in the formula language. Each is
                made in the tables that have its sources.
            subset: A condition that picks cases or lesions by columns of `lesions`, or readers
                or modalities.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Jafroc",
            results.JafrocResponse,
            {
                "data": data,
                "lesions": lesions,
                "reads": reads,
                "fom": fom,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "lesion": lesion,
                "weight": weight,
                "cluster": cluster,
                "threshold": threshold,
                "false_mark_rates": false_mark_rates,
                "method": method,
                "fixed": fixed,
                "reference": reference,
                "margin": margin,
                "standalone": standalone,
                "by": by,
                "conf_level": conf_level,
                "cases_read": cases_read,
                "as_r": as_r,
                "standalone_threshold": standalone_threshold,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def lmer(
        self,
        data: TableLike,
        *,
        formula: str,
        reml: bool = True,
        weights: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.LmerResponse:
        """Fit a linear mixed model.

        For a measurement that is repeated over observers, patients or other groups, crossed or
        nested. Tests use Satterthwaite's degrees of freedom, as in R's lmerTest.

        Args:
            data: The table.
            formula: The model, such as annoyance ~ processing + (processing | observer) + (1 |
                patient/view).
            reml: Fit by restricted maximum likelihood. The test against `reduced` always uses
                maximum likelihood.
            weights: Each row's precision: its residual variance is sigma squared over this. A
                column's name.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Lmer",
            results.LmerResponse,
            {
                "data": data,
                "formula": formula,
                "reml": reml,
                "weights": weights,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def glmer(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.GlmerFamily,
        link: results.GlmerLink | None = None,
        positive: Label | None = None,
        weights: str | None = None,
        n_agq: int = 1,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GlmerResponse:
        """Fit a mixed model for events or counts.

        Logistic, Poisson or gamma regression with crossed or nested random effects, as in R's
        lme4.

        Args:
            data: The table.
            formula: The model, such as usable ~ processing + (1 | observer) + (1 | image). A
                binomial outcome is an event, cbind(successes, failures), or a proportion with
                `weights`.
            family: The distribution of the outcome. `binomial`: Events. `poisson`: Counts.
                `gamma`: Positive, skewed amounts, such as doses or reading times. Set `link` to
                log.
            link: The link function. Unset, it is logit for binomial and log for poisson.
                `logit`: Log odds, for binomial. `probit`: The normal quantile, for binomial.
                `cloglog`: Complementary log-log, for binomial. `log`: The logarithm, for
                poisson and gamma.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            weights: How many times each row counts; for a proportion, its number of trials. A
                column's name.
            n_agq: Nodes of adaptive Gauss-Hermite quadrature. 1 is Laplace's approximation;
                more need a model with one random effect, such as (1 | patient). 0 is lme4's
                rougher fit, which finds the coefficients together with the modes. At most 100.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Glmer",
            results.GlmerResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "link": link,
                "positive": positive,
                "weights": weights,
                "n_agq": n_agq,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def clm(
        self,
        data: TableLike,
        *,
        formula: str,
        link: results.CumulativeLink = "logit",
        nominal: str | None = None,
        weights: str | None = None,
        nominal_test: bool = True,
        numerator: Sequence[str] = (),
        denominator: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        conf_method: results.ClmConfMethod | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        threshold: results.ThresholdPattern = "flexible",
        scale: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ClmResponse:
        """Fit a cumulative link model to grades.

        Proportional-odds regression for independent ratings, with nominal effects and a test of
        proportional odds, as in R's ordinal::clm.

        Args:
            data: The table.
            formula: The model, such as score ~ processing + noise. The outcome is numbers, an
                ordered factor, or words put in order as in ordered(quality, levels = c("poor",
                "fair", "good")).
            link: The link function. `logit`: Log odds: proportional odds. `probit`: The normal
                quantile. `cloglog`: Complementary log-log: proportional hazards. `loglog`: Log-
                log: the complementary log-log of the reversed scale. `cauchit`: The Cauchy
                quantile, whose heavy tails discount stray grades.
            nominal: Predictors with a separate effect at each threshold, such as ~ processing.
            weights: How many times each row counts. A column's name.
            nominal_test: Test proportional odds, by refitting with each term as a nominal
                effect.
            numerator: Coefficients to divide by `denominator`, such as processingB.
            denominator: The coefficient to divide by. When it is a logarithm, such as
                log(dose), the dose reduction that each numerator allows is reported too.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            conf_method: How the coefficients' intervals are found. Unset, by profile, or by
                Wald with a robust covariance. `profile`: From the profile likelihood, as R's
                confint does. `wald`: From the standard error.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            vcov: The coefficients' covariance: classical, hc0 or hc1. Unset, it is classical,
                or with `cluster` hc0. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            threshold: How the thresholds are spaced. `flexible`: Each is free. `symmetric`:
                Symmetric about their centre. `symmetric2`: Symmetric about zero: where all
                predictors are zero, opposite grades are equally likely under a symmetric link.
                `equidistant`: Equally spaced.
            scale: Predictors that change the spread of the latent grade, such as ~ processing.
                There are then no odds ratios.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Clm",
            results.ClmResponse,
            {
                "data": data,
                "formula": formula,
                "link": link,
                "nominal": nominal,
                "weights": weights,
                "nominal_test": nominal_test,
                "numerator": numerator,
                "denominator": denominator,
                "reduced": reduced,
                "newdata": newdata,
                "conf_method": conf_method,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "vcov": vcov,
                "cluster": cluster,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "threshold": threshold,
                "scale": scale,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def clmm(
        self,
        data: TableLike,
        *,
        formula: str,
        link: results.CumulativeLink = "logit",
        nominal: str | None = None,
        weights: str | None = None,
        n_agq: int = 1,
        nominal_test: bool = False,
        numerator: Sequence[str] = (),
        denominator: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        threshold: results.ThresholdPattern = "flexible",
        scale: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ClmmResponse:
        """Fit a cumulative link mixed model to grades.

        The multilevel proportional-odds model for ratings that share observers, patients or
        images, as in R's ordinal::clmm.

        Args:
            data: The table.
            formula: The model, such as score ~ processing + (1 | observer) + (1 | patient). The
                outcome is numbers, an ordered factor, or words put in order as in
                ordered(quality, levels = c("poor", "fair", "good")).
            link: The link function. `logit`: Log odds: proportional odds. `probit`: The normal
                quantile. `cloglog`: Complementary log-log: proportional hazards. `loglog`: Log-
                log: the complementary log-log of the reversed scale. `cauchit`: The Cauchy
                quantile, whose heavy tails discount stray grades.
            nominal: Predictors with a separate effect at each threshold, such as ~ processing.
            weights: How many times each row counts. A column's name.
            n_agq: Nodes of adaptive Gauss-Hermite quadrature. 1 is Laplace's approximation;
                more need a model with one random effect, such as (1 | patient). At least 1 and
                at most 100.
            nominal_test: Test proportional odds, by refitting with each term as a nominal
                effect.
            numerator: Coefficients to divide by `denominator`, such as processingB.
            denominator: The coefficient to divide by. When it is a logarithm, such as
                log(dose), the dose reduction that each numerator allows is reported too.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            threshold: How the thresholds are spaced. `flexible`: Each is free. `symmetric`:
                Symmetric about their centre. `symmetric2`: Symmetric about zero: where all
                predictors are zero, opposite grades are equally likely under a symmetric link.
                `equidistant`: Equally spaced.
            scale: Predictors that change the spread of the latent grade, such as ~ processing.
                There are then no odds ratios.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Clmm",
            results.ClmmResponse,
            {
                "data": data,
                "formula": formula,
                "link": link,
                "nominal": nominal,
                "weights": weights,
                "n_agq": n_agq,
                "nominal_test": nominal_test,
                "numerator": numerator,
                "denominator": denominator,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "threshold": threshold,
                "scale": scale,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def multilevel_multinom(
        self,
        data: TableLike,
        *,
        formula: str,
        reference: Label | None = None,
        weights: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        prediction: results.MixedPrediction = "conditional",
        allow_new_levels: bool = False,
        modes: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MultilevelMultinomResponse:
        """Fit a multilevel multinomial model.

        For categories with no order, or grades whose odds are not proportional. Each category
        has its own coefficients and its own, correlated, random effects.

        Args:
            data: The table.
            formula: The model, such as quality ~ processing + (1 | observer) + (1 | patient).
            reference: The category that the others are compared with. Unset, it is the first.
            weights: How many times each row counts. A column's name.
            reduced: A smaller model for a likelihood-ratio test, on the same rows. A . stands
                for the formula, as in ~ . - processing or ~ . - (1 | observer).
            newdata: Rows to predict.
            prediction: Whom the predictions are for. `conditional`: The observers, patients or
                other levels that the row names, at their conditional modes. `typical`: Levels
                whose random effects are zero: R's re.form = NA. This is no population average,
                except in a linear model. `average`: The population: the mean over all random
                effects.
            allow_new_levels: In conditional predictions, give a level that was not fitted an
                effect of zero.
            modes: Return each level's conditional mode, as R's ranef does.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as
                "good~dose - fair~dose", with each category before its term.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "MultilevelMultinom",
            results.MultilevelMultinomResponse,
            {
                "data": data,
                "formula": formula,
                "reference": reference,
                "weights": weights,
                "reduced": reduced,
                "newdata": newdata,
                "prediction": prediction,
                "allow_new_levels": allow_new_levels,
                "modes": modes,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def glmnet(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.GlmnetFamily | None = None,
        positive: Label | None = None,
        alpha: float = 1.0,
        lambdas: Sequence[float] = (),
        nlambda: int = 100,
        lambda_min_ratio: float | None = None,
        s: results.GlmnetRule = "lambda_1se",
        nfolds: int = 10,
        cluster: str | None = None,
        fold: str | None = None,
        seed: int | None = None,
        unpenalised: str | None = None,
        standardize: bool = True,
        weights: str | None = None,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        coefficient_paths: bool = False,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        conf_level: float = 0.95,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GlmnetResponse:
        """Fit a lasso, ridge or elastic net, with a cross-validated penalty.

        For linear, logistic and Cox models, on thousands of features. There are no p-values or
        intervals, since the usual ones do not hold for features that the same data selected.

        Args:
            data: The table.
            formula: The model, such as malignant ~ . - id. The . leaves out `weights`,
                `cluster`, `fold` and `id`.
            family: The kind of outcome. Unset, it is cox for Surv(), and otherwise gaussian.
                `gaussian`: Numbers. `binomial`: Events. `cox`: Surv() times, with Breslow's
                method for ties.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            alpha: The lasso's share of the penalty: 1 is the lasso, 0 is ridge, and between is
                an elastic net. At least 0 and at most 1.
            lambdas: The penalties to try. With just one, nothing is cross-validated. Above 0.
            nlambda: Without `lambdas`: how many to try, from the least that selects nothing. At
                least 2 and at most 500.
            lambda_min_ratio: And the last as a share of the first. Unset, it is 0.01 if there
                are more features than rows, and otherwise 0.0001. Above 0 and below 1.
            s: The cross-validated penalty at which to give coefficients and predictions.
                `lambda_1se`: The largest whose deviance is within one standard error of the
                least. `lambda_min`: That with the least deviance.
            nfolds: The number of random folds. At least 3 and at most 1000.
            cluster: Groups of rows, such as patients, that are held out together. A column's
                name.
            fold: Each row's fold, instead of random folds. A column's name.
            seed: The seed of the random folds. Unset, one is drawn and reported.
            unpenalised: Terms of `formula` that are always kept and never shrunk, such as ~ age
                + sex.
            standardize: Penalise each coefficient for one standard deviation of its column,
                whatever its unit.
            weights: How much each row counts. Rows of weight 0 are dropped. A column's name.
            newdata: Rows to predict.
            times: For a Cox model: times at which to predict the survival of each row of
                `newdata`.
            coefficient_paths: Return the coefficients at every penalty.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            conf_level: The level of the confidence intervals of `validation`. Above 0 and below
                1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Glmnet",
            results.GlmnetResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "positive": positive,
                "alpha": alpha,
                "lambdas": lambdas,
                "nlambda": nlambda,
                "lambda_min_ratio": lambda_min_ratio,
                "s": s,
                "nfolds": nfolds,
                "cluster": cluster,
                "fold": fold,
                "seed": seed,
                "unpenalised": unpenalised,
                "standardize": standardize,
                "weights": weights,
                "newdata": newdata,
                "times": times,
                "coefficient_paths": coefficient_paths,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "conf_level": conf_level,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def power_cor_test(
        self,
        *,
        n: float | None = None,
        r: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        alternative: results.PowerAlternative = "two_sided",
        null_value: float = 0.0,
        strict: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerCorTestResponse:
        """Find the size or power of a test of a correlation.

        Uses Fisher's z, as Zou et al. (2003) do, and solves for the one of `n`, `r`, `power`
        and `sig_level` that is left unset.

        Args:
            n: Subjects, each measured on both variables. Above 3 and at most 1e+09.
            r: The true correlation. Above -1 and below 1.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-30 and below 1.
            alternative: The direction of the test. `two_sided`: Either way. `one_sided`: In the
                direction of the effect; for a t-test, as in R, above zero. `less`: Below the
                null value, or the first group below the second. `greater`: Above the null
                value, or the first group above the second.
            null_value: The correlation under the null hypothesis. Above -1 and below 1.
            strict: Count a two-sided test's rejections in the wrong direction too.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PowerCorTest",
            results.PowerCorTestResponse,
            {
                "n": n,
                "r": r,
                "power": power,
                "sig_level": sig_level,
                "alternative": alternative,
                "null_value": null_value,
                "strict": strict,
            },
            timeout,
            metadata,
        )

    async def power_t_test(
        self,
        *,
        n: float | None = None,
        delta: float | None = None,
        sd: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        type: results.PowerTTestType = "two_sample",
        alternative: results.PowerAlternative = "two_sided",
        strict: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerTTestResponse:
        """Find the size or power of a t-test.

        Solves for the one of `n`, `delta`, `power`, `sd` and `sig_level` that is left unset.

        Args:
            n: Subjects in each group, or pairs. At least 2 and at most 1e+09.
            delta: The true difference in means. At least -1e+30 and at most 1e+30.
            sd: The standard deviation; for pairs, of their differences. Unset, it is 1, unless
                nothing else is left to solve for. At least 1e-30 and at most 1e+30.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-30 and below 1.
            type: The design. `two_sample`: Two independent groups of equal size and variance.
                `one_sample`: One group against a stated mean. `paired`: Two measurements of
                each subject.
            alternative: The direction of the test. `two_sided`: Either way. `one_sided`: In the
                direction of the effect; for a t-test, as in R, above zero. `less`: Below the
                null value, or the first group below the second. `greater`: Above the null
                value, or the first group above the second.
            strict: Count a two-sided test's rejections in the wrong direction too.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PowerTTest",
            results.PowerTTestResponse,
            {
                "n": n,
                "delta": delta,
                "sd": sd,
                "power": power,
                "sig_level": sig_level,
                "type": type,
                "alternative": alternative,
                "strict": strict,
            },
            timeout,
            metadata,
        )

    async def power_prop_test(
        self,
        *,
        n: float | None = None,
        p1: float | None = None,
        p2: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        alternative: results.PowerAlternative = "two_sided",
        strict: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerPropTestResponse:
        """Find the size or power of a test of two independent proportions.

        Solves for the one of `n`, `p1`, `p2`, `power` and `sig_level` that is left unset.

        Args:
            n: Subjects in each group. At least 1 and at most 1e+09.
            p1: The true proportion in the first group. At least 0 and at most 1.
            p2: The true proportion in the second. When either is solved for, this is the larger
                unless `alternative` is greater. At least 0 and at most 1.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-30 and below 1.
            alternative: The direction of the test. `two_sided`: Either way. `one_sided`: In the
                direction of the effect; for a t-test, as in R, above zero. `less`: Below the
                null value, or the first group below the second. `greater`: Above the null
                value, or the first group above the second.
            strict: Count a two-sided test's rejections in the wrong direction too.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PowerPropTest",
            results.PowerPropTestResponse,
            {
                "n": n,
                "p1": p1,
                "p2": p2,
                "power": power,
                "sig_level": sig_level,
                "alternative": alternative,
                "strict": strict,
            },
            timeout,
            metadata,
        )

    async def sample_size_accuracy(
        self,
        *,
        sensitivity: float | None = None,
        specificity: float | None = None,
        prevalence: float | None = None,
        precision: float | None = None,
        n: float | None = None,
        conf_level: float | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SampleSizeAccuracyResponse:
        """Find the size that estimates sensitivity and specificity precisely enough.

        Uses Buderer's (1996) formula, and solves for the one of `n`, `precision`, `prevalence`
        and `conf_level` that is left unset.

        Args:
            sensitivity: The expected sensitivity. Above 0 and below 1.
            specificity: The expected specificity. Above 0 and below 1.
            prevalence: The share of the subjects who are diseased. Above 0 and below 1.
            precision: Half the width of the confidence interval. Above 0 and below 1.
            n: Subjects in all. At least 2 and at most 1e+09.
            conf_level: The level of the interval. Unset, it is 0.95, unless nothing else is
                left to solve for. Above 0 and below 1.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "SampleSizeAccuracy",
            results.SampleSizeAccuracyResponse,
            {
                "sensitivity": sensitivity,
                "specificity": specificity,
                "prevalence": prevalence,
                "precision": precision,
                "n": n,
                "conf_level": conf_level,
            },
            timeout,
            metadata,
        )

    async def power_mrmc(
        self,
        data: TableLike | None = None,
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
        partial: results.MrmcPartial = "specificity",
        min: float = 0.0,
        max: float = 1.0,
        normalize: bool = False,
        cov: results.MrmcCov = "jackknife",
        modality_reader: float | None = None,
        error: float | None = None,
        cov1: float | None = None,
        cov2: float | None = None,
        cov3: float | None = None,
        pilot_cases: int | None = None,
        n_readers: int | None = None,
        n_cases: int | None = None,
        effect: float | None = None,
        power: float | None = None,
        margin: float | None = None,
        sig_level: float | None = None,
        n_blocks: int = 1,
        fixed: results.MrmcFixed = "none",
        max_readers: int = 20,
        conf_level: float = 0.8,
        accuracy: float | None = None,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerMrmcResponse:
        """Find the readers, cases or power of a reader study of two modalities.

        Uses the method of Hillis et al. (2011), from a pilot study or stated variance
        components. It solves for the one of `n_readers`, `n_cases`, `effect` and `power` that
        is left unset. With neither count, it lists the counts that reach `power`.

        Args:
            data: A pilot's reads, as for `Mrmc`. Every reader must have read in every modality.
            truth: The case's true state. Default: the column named truth.
            rating: The reader's score or binary call. Default: the column named rating.
            modality: The modality or reading condition. Default: the column named modality or
                treatment.
            reader: Who read. Default: the column named reader.
            case: What was read. Default: the column named case.
            cluster: The patient, when a patient has several cases. All counts of cases are then
                of patients. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            endpoint: The measure of accuracy that is taken from the pilot, or to which the
                components refer. `auc`: Area under the empirical ROC curve. `partial_auc`: The
                part of that area from `min` to `max`. `binormal_auc`: Area under the binormal
                curve, fitted by maximum likelihood. `sensitivity`: Share of diseased cases
                called positive. `specificity`: Share of healthy cases called negative. `ppa`:
                Positive percent agreement: sensitivity against a comparator that is no
                reference standard. `npa`: Negative percent agreement: specificity against such
                a comparator. `proper_binormal_auc`: Area under the proper binormal curve, which
                never hooks, fitted by maximum likelihood.
            threshold: For sensitivity, specificity, PPA and NPA: a rating at or above this is a
                positive call.
            partial: The axis along which a partial area is taken. `specificity`: Sensitivity,
                integrated over a range of specificity. `sensitivity`: Specificity, integrated
                over a range of sensitivity.
            min: Where the partial area starts. At least 0 and below 1.
            max: Where the partial area ends. Above 0 and at most 1.
            normalize: Divide the partial area by the width of its range.
            cov: How the pilot's covariances over cases are estimated. `jackknife`: Leave out
                one case, or one cluster, at a time. `delong`: DeLong's placement values; not
                for partial or binormal areas. `unbiased`: The unbiased U-statistic; not for
                partial or binormal areas, or with `cluster`.
            modality_reader: The variance of the interaction of modality and reader. With a
                pilot, it replaces the pilot's estimate. At least -1 and at most 1.
            error: Without a pilot: the variance of one reader's accuracy in one modality, over
                samples of `pilot_cases` cases. Above 0 and at most 1.
            cov1: Likewise, the covariance for the same reader in different modalities. At least
                -1 and at most 1.
            cov2: Likewise, for different readers of the same cases in the same modality. At
                least -1 and at most 1.
            cov3: Likewise, for different readers of the same cases in different modalities. At
                least -1 and at most 1.
            pilot_cases: Without a pilot: the number of cases to which `error` and the
                covariances refer. At least 1.
            n_readers: Readers in all. Each reads in both modalities. At least 1 and at most
                1000.
            n_cases: Cases in all, diseased and healthy in the pilot's proportions, whatever the
                endpoint. At least 2 and at most 100000.
            effect: The true difference in accuracy, new minus standard. With `margin` it is 0
                when unset, unless nothing else is left to solve for. Above -1 and below 1.
            power: The probability that the test rejects. Above 0 and below 1.
            margin: Plans a one-sided test of non-inferiority: that the new modality falls short
                by less than this. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05 for the two-sided test of a
                difference, and 0.025 for the one-sided test of non-inferiority. At least 1e-30
                and below 1.
            n_blocks: Above 1, a split-plot design: readers and cases are divided evenly into
                this many blocks, and readers read only their own block's cases. At least 1 and
                at most 1000.
            fixed: What the conclusions will be limited to. `none`: They extend to other readers
                and other cases. `readers`: They hold for these readers only. `cases`: They hold
                for these cases only.
            max_readers: The most readers in `sizes`. At least 1 and at most 1000.
            conf_level: The level of the interval from `power_low` to `power_high`. Above 0 and
                below 1.
            accuracy: With `margin`: the modalities' mean accuracy, since the test is more
                cautious near 1. Unset, it is the pilot's, or else the one that `error` implies
                when half of the cases are diseased. Above 0 and below 1.
            as_r: Give Hillis's power of R's test, and take a pilot's variances as known.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PowerMrmc",
            results.PowerMrmcResponse,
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
                "partial": partial,
                "min": min,
                "max": max,
                "normalize": normalize,
                "cov": cov,
                "modality_reader": modality_reader,
                "error": error,
                "cov1": cov1,
                "cov2": cov2,
                "cov3": cov3,
                "pilot_cases": pilot_cases,
                "n_readers": n_readers,
                "n_cases": n_cases,
                "effect": effect,
                "power": power,
                "margin": margin,
                "sig_level": sig_level,
                "n_blocks": n_blocks,
                "fixed": fixed,
                "max_readers": max_readers,
                "conf_level": conf_level,
                "accuracy": accuracy,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def recommend_method(
        self,
        data: TableLike,
        *,
        outcome: str,
        predictors: Sequence[str],
        repeats: Sequence[str] = (),
        confounders: Sequence[str] = (),
        scale: results.OutcomeScale | None = None,
        levels: Sequence[Label] = (),
        positive: Label | None = None,
        aim: results.RecommendMethodAim = "effect",
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.RecommendMethodResponse:
        """Name the analysis that suits a viewing study, and write its formula.

        Follows Keeble et al. (2016), from the outcome's scale, the repeats and the confounders.

        Args:
            data: The table: one row for each response.
            outcome: The response. A column's name.
            predictors: What the study compares, such as the processing or the dose. A column's
                name.
            repeats: What gives several rows, such as the observer, the patient and the image. A
                column's name.
            confounders: What may affect both the predictors and the outcome. A column's name.
            scale: The outcome's scale. Unset, it is ordinal if an order is declared. Otherwise
                two values are binary, up to 11 distinct numbers are ordinal, and more are
                continuous. `continuous`: Measurements, whose differences mean the same all
                along the scale. `ordinal`: Grades in order. `binary`: Two values. `nominal`:
                Categories without an order.
            levels: The outcome's grades, lowest first. Needed for grades in words, unless they
                are an ordered factor.
            positive: The value of a binary outcome that is the event. Not needed for 0/1,
                true/false, yes/no or positive/negative.
            aim: What the study is to find out. `effect`: How the predictors change the outcome.
                `agreement`: How well the readers or methods in `predictors` agree on the
                subjects in `repeats`. `repeatability`: How well a measurement repeats.
                `predictors` has the session, and then any reader.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "RecommendMethod",
            results.RecommendMethodResponse,
            {
                "data": data,
                "outcome": outcome,
                "predictors": predictors,
                "repeats": repeats,
                "confounders": confounders,
                "scale": scale,
                "levels": levels,
                "positive": positive,
                "aim": aim,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def simulate_power(
        self,
        *,
        outcome: results.SimulatePowerOutcome,
        n_observers: int,
        n_images: int,
        effect: float,
        observer_sd: float,
        image_sd: float,
        observer_effect_sd: float = 0.0,
        image_effect_sd: float = 0.0,
        images_per_patient: int = 1,
        patient_sd: float | None = None,
        design: results.SimulatePowerDesign = "paired",
        probabilities: Sequence[float] = (),
        baseline: float | None = None,
        sd: float | None = None,
        sig_level: float = 0.05,
        curve_images: Sequence[int] = (),
        studies: int = 1000,
        seed: int | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.SimulatePowerResponse:
        """Simulate the power of a viewing study that compares two conditions.

        Draws studies from a multilevel model, and fits each as `Clmm`, `Glmer` or `Lmer` would.

        Args:
            outcome: The kind of response, and so the model. `ordinal`: Grades, with
                proportional odds. `binary`: Yes or no, with a logit link. `linear`: A normal
                measurement.
            n_observers: Observers. At least 2 and at most 500.
            n_images: Original images in all. At least 2.
            effect: The true effect of the new condition, for a typical observer and image. Zero
                gives the test's type I error.
            observer_sd: The standard deviation between observers. At least 0.
            image_sd: The standard deviation between images; with `images_per_patient`, between
                those of one patient. At least 0.
            observer_effect_sd: The standard deviation of the effect between observers. Above 0,
                the model that is fitted has this term too. At least 0.
            image_effect_sd: The standard deviation of the effect between images, in a paired
                design. Above 0, the model that is fitted has this term too. At least 0.
            images_per_patient: Above 1, each patient gives this many images, and the model has
                a term for patients. At least 1.
            patient_sd: The standard deviation between patients. Needed with
                `images_per_patient`. At least 0.
            design: Which images are shown in which condition. `paired`: Each image is shown in
                both conditions, as with two kinds of processing. `unpaired`: Half of the
                patients are imaged in each condition, as with two machines.
            probabilities: For an ordinal outcome: each grade's probability, lowest first, for a
                typical observer and image in the standard condition. Unset, five equal ones.
                Above 0 and below 1.
            baseline: For a binary outcome: the event's probability for a typical observer and
                image in the standard condition. Unset, 0.5. Above 0 and below 1.
            sd: For a linear outcome: the residual standard deviation. Unset, 1. At least 1e-30
                and at most 1e+30.
            sig_level: The level of the two-sided test. At least 1e-10 and below 1.
            curve_images: Other numbers of images at which to simulate, for `curve`. Unset,
                about half and twice `n_images`. Give `n_images` itself for no others. At least
                2.
            studies: The number of studies to simulate at each size. At least 1.
            seed: The seed of the studies. Unset, one is drawn and reported.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return await self._analyse(
            "SimulatePower",
            results.SimulatePowerResponse,
            {
                "outcome": outcome,
                "n_observers": n_observers,
                "n_images": n_images,
                "effect": effect,
                "observer_sd": observer_sd,
                "image_sd": image_sd,
                "observer_effect_sd": observer_effect_sd,
                "image_effect_sd": image_effect_sd,
                "images_per_patient": images_per_patient,
                "patient_sd": patient_sd,
                "design": design,
                "probabilities": probabilities,
                "baseline": baseline,
                "sd": sd,
                "sig_level": sig_level,
                "curve_images": curve_images,
                "studies": studies,
                "seed": seed,
            },
            timeout,
            metadata,
            progress,
        )

    async def validate(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.ModelKind,
        family: results.RegressionFamily | None = None,
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        dist: results.SurvregDist | None = None,
        alpha: float | None = None,
        s: results.GlmnetRule | None = None,
        method: results.ValidateMethod = "cross_validation",
        k: int = 10,
        repeats: int | None = None,
        replicates: int = 200,
        id: str | None = None,
        fold: str | None = None,
        seed: int | None = None,
        screen: int | None = None,
        backward: bool = False,
        stay: float | None = None,
        keep: str | None = None,
        versus: str | None = None,
        horizon: float | None = None,
        validation: TableLike | None = None,
        predictions: bool = False,
        conf_level: float = 0.95,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        firth: bool = False,
        failcode: Label | None = None,
        censored: Label | None = None,
        corstr: results.GeeCorstr | None = None,
        impute: bool = False,
        auxiliary: Sequence[str] = (),
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.ValidateResponse:
        """Build a prediction model, and measure how well it would do in new patients.

        Whatever is learnt from the outcome, such as a selection or a penalty, is learnt again
        in each fold and each bootstrap replicate.

        Args:
            data: The patients that the model is built from.
            formula: The model with all its candidate predictors. A . leaves out `id`, `fold`
                and `id_columns`.
            model: The kind of model. `lm`: A linear model. `glm`: A generalized linear model,
                with `family` and `link`. `coxph`: Cox's model, with Efron's method for ties.
                `survreg`: An accelerated failure time model, with `dist`. `clm`: A cumulative
                link model for grades, with `link`. `multinom`: A multinomial logistic model.
                `lmer`: A linear mixed model, by REML. `glmer`: A mixed model for events or
                counts, with `family` and `link`. `clmm`: A cumulative link mixed model, with
                `link`. `glmnet`: A penalised linear, logistic or Cox model, with `family`,
                `alpha` and `s`. `gee`: Estimating equations for rows that share an `id`, with
                `family`, `link` and `corstr`. `crr`: Fine and Gray's model, with `failcode` and
                `censored`.
            family: The distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal;
                links identity, log and inverse. `binomial`: Events, shares or cbind(successes,
                failures); links logit, probit, cloglog, log and identity. `poisson`: Counts;
                links log, identity and sqrt. `gamma`: Positive amounts; links inverse, log and
                identity. `quasibinomial`: Binomial with an estimated dispersion.
                `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`:
                Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only
                in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
                inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a
                `link`, which unset is the identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            dist: For survreg: the distribution of survival time. Unset, it is weibull.
                `weibull`: Weibull. `exponential`: Exponential: Weibull with a scale of 1.
                `lognormal`: Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal, for
                time itself and not its logarithm. `logistic`: Logistic, for time itself and not
                its logarithm.
            alpha: For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is
                1. At least 0 and at most 1.
            s: For glmnet: which penalty its own cross-validation picks. Unset, it is
                lambda_1se. `lambda_1se`: The largest whose deviance is within one standard
                error of the least. `lambda_min`: That with the least deviance.
            method: How performance in new patients is estimated. `cross_validation`: Repeated
                k-fold cross-validation, which holds however many features there are.
                `bootstrap`: The apparent performance less its optimism in bootstrap replicates,
                as rms's validate. It is refused where it would overstate performance, as with
                many features for each patient.
            k: The number of folds. At least 2 and at most 20000.
            repeats: How often the folds are drawn. Unset, 10 times; with the bootstrap, which
                takes its curves and a check from cross-validation, twice. At least 1 and at
                most 100.
            replicates: The number of bootstrap replicates. At least 20.
            id: The patients' IDs. A patient's rows are never split, and do not count as
                independent. A column's name.
            fold: Each row's fold, such as its site, instead of random folds. A column's name.
            seed: The seed of the folds and replicates. Unset, one is drawn and reported.
            screen: Keep only this many terms: those that are most strongly related to the
                outcome, each alone. At least 1.
            backward: Then drop the weakest term, by Wald's test, until all that are left earn
                their place.
            stay: For `backward`: the p-value under which a term stays. Unset, it stays if it
                lowers the AIC. Above 0 and below 1.
            keep: Terms of `formula` that are never dropped or penalised, such as ~ age + sex.
            versus: A second model to compare with, on the same rows and folds, such as ~ age +
                sex. It is of the same kind, but has no selection or penalty. A . stands for the
                formula.
            horizon: For survival: the time by which risks are predicted. Unset, the median time
                of the events.
            validation: Other patients, with their outcomes, in whom to measure the final
                model's performance.
            predictions: Return each row's held-out prediction.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            firth: For glm: logistic regression with Firth's penalty.
            failcode: For crr: the cause to model.
            censored: For crr: the value that means no event, or 0 if there is none.
            corstr: For gee: the working correlation. Unset, it is independence. `independence`:
                None: each row counts the same. `exchangeable`: The same for any two rows: those
                of a large cluster count for less.
            impute: Impute missing predictors, and learn the imputation again in each fold or
                replicate.
            auxiliary: For `impute`: further columns that predict the missing values. A column's
                name.
            as_r: Run the bootstrap as rms does, even where it is known to overstate
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return await self._analyse(
            "Validate",
            results.ValidateResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "family": family,
                "link": link,
                "positive": positive,
                "dist": dist,
                "alpha": alpha,
                "s": s,
                "method": method,
                "k": k,
                "repeats": repeats,
                "replicates": replicates,
                "id": id,
                "fold": fold,
                "seed": seed,
                "screen": screen,
                "backward": backward,
                "stay": stay,
                "keep": keep,
                "versus": versus,
                "horizon": horizon,
                "validation": validation,
                "predictions": predictions,
                "conf_level": conf_level,
                "id_columns": id_columns,
                "independent": independent,
                "firth": firth,
                "failcode": failcode,
                "censored": censored,
                "corstr": corstr,
                "impute": impute,
                "auxiliary": auxiliary,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
            progress,
        )

    async def time_roc(
        self,
        data: TableLike,
        *,
        formula: str,
        times: Sequence[float] = (),
        risks: bool = False,
        cluster: str | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        id_columns: Sequence[str] = (),
        independent: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.TimeRocResponse:
        """Measure how well markers foretell an event by given times, under censoring.

        Args:
            data: One row for each patient.
            formula: Surv(time, status) ~ one or more markers, each higher where the event comes
                sooner. Write I(-x) for one that runs the other way.
            times: The times. Unset, the median time of the events.
            risks: The markers are predicted risks of the event by the one time in `times`.
            cluster: Groups of rows that are not independent, such as a patient's lesions. A
                column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            id_columns: Columns that identify a patient or a case. The call is refused if one of
                them repeats. Default: any named patient, patientid, patientno, patientnumber,
                pid, mrn, id, subject, subjectid, usubjid, participant, participantid, case,
                caseid, caseno, casenumber, patid, ptid, subjid, subjectno, subjectnumber,
                recordid, accession, accessionnumber, studyinstanceuid.
            independent: Your word that the rows are independent, even though an ID repeats.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "TimeRoc",
            results.TimeRocResponse,
            {
                "data": data,
                "formula": formula,
                "times": times,
                "risks": risks,
                "cluster": cluster,
                "conf_level": conf_level,
                "as_r": as_r,
                "id_columns": id_columns,
                "independent": independent,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def decision_curve(
        self,
        data: TableLike,
        *,
        formula: str,
        positive: Label | None = None,
        horizon: float | None = None,
        thresholds: Sequence[float] = (),
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.DecisionCurveResponse:
        """Give the net benefit of acting on predicted risks, at each threshold.

        Args:
            data: The table.
            formula: An event or Surv(time, status) ~ one or more risks from 0 to 1. A yes-or-no
                test is one too.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            horizon: For survival: the time by which the risks are predicted.
            thresholds: The risks at which one would treat. Unset, from 0.01 to 0.99. Above 0
                and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "DecisionCurve",
            results.DecisionCurveResponse,
            {
                "data": data,
                "formula": formula,
                "positive": positive,
                "horizon": horizon,
                "thresholds": thresholds,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def nomogram(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.ModelKind,
        family: results.RegressionFamily | None = None,
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        dist: results.SurvregDist | None = None,
        alpha: float | None = None,
        s: results.GlmnetRule | None = None,
        times: Sequence[float] = (),
        seed: int | None = None,
        firth: bool = False,
        failcode: Label | None = None,
        censored: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.NomogramResponse:
        """Turn a model into points that a reader can add up to a prediction.

        Args:
            data: The table.
            formula: The model, such as malignant ~ ns(size, 3) + stage.
            model: The kind of model. `lm`: A linear model. `glm`: A generalized linear model,
                with `family` and `link`. `coxph`: Cox's model, with Efron's method for ties.
                `survreg`: An accelerated failure time model, with `dist`. `clm`: A cumulative
                link model for grades, with `link`. `multinom`: A multinomial logistic model.
                `lmer`: A linear mixed model, by REML. `glmer`: A mixed model for events or
                counts, with `family` and `link`. `clmm`: A cumulative link mixed model, with
                `link`. `glmnet`: A penalised linear, logistic or Cox model, with `family`,
                `alpha` and `s`. `gee`: Estimating equations for rows that share an `id`, with
                `family`, `link` and `corstr`. `crr`: Fine and Gray's model, with `failcode` and
                `censored`.
            family: The distribution of the outcome. Unset, it is gaussian. `gaussian`: Normal;
                links identity, log and inverse. `binomial`: Events, shares or cbind(successes,
                failures); links logit, probit, cloglog, log and identity. `poisson`: Counts;
                links log, identity and sqrt. `gamma`: Positive amounts; links inverse, log and
                identity. `quasibinomial`: Binomial with an estimated dispersion.
                `quasipoisson`: Poisson with an estimated dispersion. `negative_binomial`:
                Counts whose variance is mu + mu^2 / theta; links log, identity and sqrt. Only
                in `glm`. `inverse_gaussian`: Positive amounts whose variance is as mu^3; links
                inverse_square, inverse, log and identity. `quasi`: Only a `variance` and a
                `link`, which unset is the identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            dist: For survreg: the distribution of survival time. Unset, it is weibull.
                `weibull`: Weibull. `exponential`: Exponential: Weibull with a scale of 1.
                `lognormal`: Log-normal. `loglogistic`: Log-logistic. `gaussian`: Normal, for
                time itself and not its logarithm. `logistic`: Logistic, for time itself and not
                its logarithm.
            alpha: For glmnet: the lasso's share of the penalty, where 0 is ridge. Unset, it is
                1. At least 0 and at most 1.
            s: For glmnet: which penalty its own cross-validation picks. Unset, it is
                lambda_1se. `lambda_1se`: The largest whose deviance is within one standard
                error of the least. `lambda_min`: That with the least deviance.
            times: For survival: up to five times by which to give the risk. Unset, the median
                time of the events.
            seed: For glmnet: the seed of its folds. Unset, one is drawn and reported.
            firth: For glm: logistic regression with Firth's penalty.
            failcode: For crr: the cause to model.
            censored: For crr: the value that means no event, or 0 if there is none.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Nomogram",
            results.NomogramResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "family": family,
                "link": link,
                "positive": positive,
                "dist": dist,
                "alpha": alpha,
                "s": s,
                "times": times,
                "seed": seed,
                "firth": firth,
                "failcode": failcode,
                "censored": censored,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def mrmc(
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
        cases_read: bool = False,
        as_r: bool = False,
        by: str | None = None,
        standalone_threshold: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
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
                against such a comparator. `proper_binormal_auc`: Area under the proper binormal
                curve, which never hooks, fitted by maximum likelihood.
            threshold: For sensitivity, specificity, PPA and NPA: a rating at or above this is a
                positive call. On an ordered scale of words it is the position, from 1. Not
                needed for binary calls.
            method: How standard errors and tests are found. `orh`: Obuchowski-Rockette with
                Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the original degrees
                of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife pseudo-values,
                with Hillis's degrees of freedom. `ustat`: Gallas's U-statistics, as in the
                FDA's iMRMC. `bootstrap`: Resampling of readers, healthy cases and diseased
                cases. `glmm`: A logistic mixed model, averaged over readers and cases; for the
                binary endpoints.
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
            cases_read: Return which cases each reader read.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            by: A column of subgroups. It may divide the cases or the readers. Each subgroup
                gets its own result, and they are tested for interaction. A column's name.
            standalone_threshold: For binary calls: the algorithm's own threshold, when its
                scale is not the readers'. Unset, `threshold` applies to it too.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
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
                "cases_read": cases_read,
                "as_r": as_r,
                "by": by,
                "standalone_threshold": standalone_threshold,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def mrmc_binary(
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
        threshold: float | None = None,
        agreement: bool = False,
        fixed: results.MrmcFixed = "none",
        reference: Label | None = None,
        margin: float | None = None,
        standalone: Label | None = None,
        conf_level: float = 0.95,
        replicates: int = 2000,
        seed: int | None = None,
        as_r: bool = False,
        by: str | None = None,
        standalone_threshold: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcBinaryResponse:
        """Sensitivity and specificity of a reader study, by six methods.

        Reports both endpoints by the Obuchowski-Rockette-Hillis method, and sets the other five
        beside it. Each row equals that of `Mrmc` with the same endpoint, method and seed.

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
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            agreement: `truth` is a comparator and no reference standard, so the endpoints are
                named PPA and NPA.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            margin: Tests non-inferiority in both endpoints: that each modality falls short of
                `reference` by less than this. Above 0 and below 1.
            standalone: The reader that is an algorithm. It is compared with the other readers
                on the cases they read.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            replicates: The number of bootstrap replicates for each endpoint. At least 100.
            seed: The bootstrap's seed. Unset, one is drawn and reported.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            by: A column of subgroups. It may divide the cases or the readers. Each subgroup
                gets its own result, and they are tested for interaction. A column's name.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "MrmcBinary",
            results.MrmcBinaryResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "agreement": agreement,
                "fixed": fixed,
                "reference": reference,
                "margin": margin,
                "standalone": standalone,
                "conf_level": conf_level,
                "replicates": replicates,
                "seed": seed,
                "as_r": as_r,
                "by": by,
                "standalone_threshold": standalone_threshold,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def mrmc_trial(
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
        threshold: float | None = None,
        standalone: Label | None = None,
        standalone_threshold: float | None = None,
        fixed: results.MrmcFixed = "none",
        conf_level: float = 0.95,
        reference: Label | None = None,
        candidate: Label | None = None,
        primary: Sequence[results.TrialClaim] = (),
        sequence: Sequence[results.TrialClaim] = (),
        score: str | None = None,
        reading_time: str | None = None,
        sensitivity_margin: float | None = None,
        sensitivity_goal: float | None = None,
        specificity_margin: float | None = None,
        specificity_goal: float | None = None,
        auc_margin: float | None = None,
        auc_goal: float | None = None,
        time_margin: float | None = None,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcTrialResponse:
        """Test the claims of a reader trial.

        Co-primary claims, by default of sensitivity and specificity, get one joint verdict.
        Further claims follow in a fixed sequence. A claim is of superiority, of non-
        inferiority, or against a performance goal.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            truth: The case's true state. Default: the column named truth.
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
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            standalone: The reader that is an algorithm. It is scored on the cases that the
                other readers read.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            conf_level: The level of the two-sided intervals. Each claim is tested one-sided at
                half of what it leaves: 0.025 for 0.95. Above 0 and below 1.
            reference: The established modality, or the algorithm. Not needed for goals alone,
                for an algorithm against one set of readers, or where `candidate` is one of two.
            candidate: The modality, or the algorithm, of which the claims are made. Needed
                where `reference` leaves more than one. Rows of any third modality are dropped.
            primary: The claims that must all be shown for the trial to succeed. Unset, they are
                one of sensitivity and one of specificity: non-inferiority if it has a margin,
                the goal if it has one, and otherwise superiority. `sensitivity_superiority`:
                The candidate's sensitivity is higher than the reference's.
                `sensitivity_non_inferiority`: Its sensitivity is not lower by
                `sensitivity_margin` or more. `sensitivity_goal`: Its sensitivity is above
                `sensitivity_goal`. `specificity_superiority`: The candidate's specificity is
                higher than the reference's. `specificity_non_inferiority`: Its specificity is
                not lower by `specificity_margin` or more. `specificity_goal`: Its specificity
                is above `specificity_goal`. `auc_superiority`: The candidate's empirical AUC is
                higher than the reference's. `auc_non_inferiority`: Its empirical AUC is not
                lower by `auc_margin` or more. `auc_goal`: Its empirical AUC is above
                `auc_goal`. `time_superiority`: The candidate's reading time is shorter than the
                reference's. `time_non_inferiority`: The ratio of the reading times is below
                `time_margin`.
            sequence: Further claims, tested in this order if the trial succeeds, until one is
                not shown. `sensitivity_superiority`: The candidate's sensitivity is higher than
                the reference's. `sensitivity_non_inferiority`: Its sensitivity is not lower by
                `sensitivity_margin` or more. `sensitivity_goal`: Its sensitivity is above
                `sensitivity_goal`. `specificity_superiority`: The candidate's specificity is
                higher than the reference's. `specificity_non_inferiority`: Its specificity is
                not lower by `specificity_margin` or more. `specificity_goal`: Its specificity
                is above `specificity_goal`. `auc_superiority`: The candidate's empirical AUC is
                higher than the reference's. `auc_non_inferiority`: Its empirical AUC is not
                lower by `auc_margin` or more. `auc_goal`: Its empirical AUC is above
                `auc_goal`. `time_superiority`: The candidate's reading time is shorter than the
                reference's. `time_non_inferiority`: The ratio of the reading times is below
                `time_margin`.
            score: For claims of AUC: the graded rating, if `rating` holds only the calls. A
                column's name.
            reading_time: For claims of time: how long each read took. A column's name.
            sensitivity_margin: The margin of non-inferiority in sensitivity. Above 0 and below
                1.
            sensitivity_goal: The performance goal: the value that the candidate's sensitivity
                must exceed. Above 0 and below 1.
            specificity_margin: The margin of non-inferiority in specificity. Above 0 and below
                1.
            specificity_goal: The performance goal: the value that the candidate's specificity
                must exceed. Above 0 and below 1.
            auc_margin: The margin of non-inferiority in AUC. Above 0 and below 1.
            auc_goal: The performance goal: the value that the candidate's AUC must exceed.
                Above 0 and below 1.
            time_margin: The margin of non-inferiority in reading time, as a ratio: 1.1 allows
                10% longer. Above 1 and at most 100.
            as_r: Give R's intervals and tests of accuracy, even where they miss their stated
                level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "MrmcTrial",
            results.MrmcTrialResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "standalone": standalone,
                "standalone_threshold": standalone_threshold,
                "fixed": fixed,
                "conf_level": conf_level,
                "reference": reference,
                "candidate": candidate,
                "primary": primary,
                "sequence": sequence,
                "score": score,
                "reading_time": reading_time,
                "sensitivity_margin": sensitivity_margin,
                "sensitivity_goal": sensitivity_goal,
                "specificity_margin": specificity_margin,
                "specificity_goal": specificity_goal,
                "auc_margin": auc_margin,
                "auc_goal": auc_goal,
                "time_margin": time_margin,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def mrmc_predictive(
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
        threshold: float | None = None,
        standalone: Label | None = None,
        standalone_threshold: float | None = None,
        fixed: results.MrmcFixed = "none",
        conf_level: float = 0.95,
        reference: Label | None = None,
        prevalence: float | None = None,
        representative: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcPredictiveResponse:
        """Predictive values and accuracy of a reader study.

        For each reader and over readers, at a stated prevalence or at that of a representative
        sample, with the differences between modalities.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            truth: The case's true state. Default: the column named truth.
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
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            standalone: The reader that is an algorithm. It is scored on the cases that the
                other readers read.
            standalone_threshold: The algorithm's own threshold, when its scale is not the
                readers'. Unset, `threshold` applies to it too.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            reference: The modality that is subtracted from each of the others. Unset, every
                pair is compared, first minus second.
            prevalence: The prevalence of disease where the test will be used, taken as known.
                An enriched sample needs it. At least 0.0001 and at most 0.9999.
            representative: In place of `prevalence`: the cases were sampled without regard to
                their truth, so their own prevalence is used, with its uncertainty.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "MrmcPredictive",
            results.MrmcPredictiveResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "standalone": standalone,
                "standalone_threshold": standalone_threshold,
                "fixed": fixed,
                "conf_level": conf_level,
                "reference": reference,
                "prevalence": prevalence,
                "representative": representative,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def mrmc_time(
        self,
        data: TableLike,
        *,
        reading_time: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        cluster: str | None = None,
        fixed: results.MrmcFixed = "none",
        conf_level: float = 0.95,
        reference: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MrmcTimeResponse:
        """Reading times of a reader study, and their ratios.

        Compares geometric means, allowing for the variation of both readers and cases.

        Args:
            data: The reads: one row for each case that a reader read in a modality.
            reading_time: How long the read took, in any one unit; durations count in seconds.
                It must be above 0. Default: the column named reading_time or time.
            modality: The modality or reading condition. Without one, the study has a single
                modality. Default: the column named modality or treatment.
            reader: Who read. Default: the column named reader.
            case: What was read: a patient, or a lesion when `cluster` is given. Default: the
                column named case.
            cluster: The patient, when a patient has several cases. Patients are then the unit
                of sampling. A column's name.
            fixed: What the conclusions are limited to. `none`: They extend to other readers and
                other cases. `readers`: They hold for these readers only. `cases`: They hold for
                these cases only.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            reference: The modality by which each of the others is divided. Unset, every pair is
                compared, first over second.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "MrmcTime",
            results.MrmcTimeResponse,
            {
                "data": data,
                "reading_time": reading_time,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "fixed": fixed,
                "conf_level": conf_level,
                "reference": reference,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def power_mrmc_trial(
        self,
        data: TableLike | None = None,
        *,
        truth: str | None = None,
        rating: str | None = None,
        modality: str | None = None,
        reader: str | None = None,
        case: str | None = None,
        cluster: str | None = None,
        positive: Label | None = None,
        threshold: float | None = None,
        fixed: results.MrmcFixed = "none",
        sensitivity: float | None = None,
        sensitivity_effect: float = 0.0,
        sensitivity_margin: float | None = None,
        specificity: float | None = None,
        specificity_effect: float = 0.0,
        specificity_margin: float | None = None,
        n_readers: int | None = None,
        n_diseased: int | None = None,
        n_healthy: int | None = None,
        power: float | None = None,
        prevalence: float | None = None,
        sig_level: float = 0.025,
        n_blocks: int = 1,
        var_reader: float = 0.03,
        var_modality_reader: float = 0.01,
        var_case: float = 0.3,
        var_modality_case: float = 0.3,
        var_reader_case: float = 0.2,
        var_read: float = 0.2,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerMrmcTrialResponse:
        """Sample size or power for co-primary sensitivity and specificity.

        Plans the default tests of `MrmcTrial`. Give `power` and `n_readers` for the cases,
        `power` and the cases for the readers, or the readers and the cases for the power.

        Args:
            data: A pilot's reads: one row for each case that a reader read in a modality.
            truth: The case's true state. Default: the column named truth.
            rating: The reader's score, higher when disease is more likely, or a binary call.
                Default: the column named rating.
            modality: The modality or reading condition. Default: the column named modality or
                treatment.
            reader: Who read. Default: the column named reader.
            case: What was read: a patient, or a lesion when `cluster` is given. Default: the
                column named case.
            cluster: The patient, when a patient has several cases. Patients are then the unit
                of sampling. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            threshold: A rating at or above this is a positive call. On an ordered scale of
                words it is the position, from 1. Not needed for binary calls.
            fixed: What the conclusions will be limited to. `none`: They extend to other readers
                and other cases. `readers`: They hold for these readers only. `cases`: They hold
                for these cases only.
            sensitivity: The reference modality's sensitivity. With a pilot it may be left out,
                and the pilot's mean over its modalities is taken as the trial's. At least 0.001
                and at most 0.999.
            sensitivity_effect: The true difference in sensitivity, candidate minus reference.
                Above -1 and below 1.
            sensitivity_margin: The margin of non-inferiority in sensitivity. Unset, the claim
                is superiority. Above 0 and below 1.
            specificity: The reference modality's specificity. With a pilot it may be left out,
                and the pilot's mean over its modalities is taken as the trial's. At least 0.001
                and at most 0.999.
            specificity_effect: The true difference in specificity, candidate minus reference.
                Above -1 and below 1.
            specificity_margin: The margin of non-inferiority in specificity. Unset, the claim
                is superiority. Above 0 and below 1.
            n_readers: Readers in all. Each reads in both modalities. At least 1 and at most
                1000.
            n_diseased: Diseased cases in all; with `cluster`, the patients who have one. At
                least 2 and at most 100000.
            n_healthy: Healthy cases in all, likewise. At least 2 and at most 100000.
            power: The probability that both claims are shown. Above 0 and below 1.
            prevalence: When both numbers of cases are to be found: the share of diseased cases,
                if recruitment fixes it. Unset, it is the share that needs the fewest cases. At
                least 0.0001 and at most 0.9999.
            sig_level: The one-sided significance level of each claim. At least 1e-30 and below
                0.5.
            n_blocks: Above 1, a split-plot design: readers and each class of cases are divided
                evenly into this many blocks, and readers read only their own block's cases. At
                least 1 and at most 1000.
            var_reader: Without a pilot: the latent score's variance between readers, as in
                `SimulateMrmc`. At least 0 and at most 100.
            var_modality_reader: Likewise for modality by reader: how much readers differ in
                what they gain. At least 0 and at most 100.
            var_case: Likewise between cases. At least 0 and at most 100.
            var_modality_case: Likewise for modality by case. At least 0 and at most 100.
            var_reader_case: Likewise for reader by case. At least 0 and at most 100.
            var_read: Likewise for a single read. At least 0.0001 and at most 100.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PowerMrmcTrial",
            results.PowerMrmcTrialResponse,
            {
                "data": data,
                "truth": truth,
                "rating": rating,
                "modality": modality,
                "reader": reader,
                "case": case,
                "cluster": cluster,
                "positive": positive,
                "threshold": threshold,
                "fixed": fixed,
                "sensitivity": sensitivity,
                "sensitivity_effect": sensitivity_effect,
                "sensitivity_margin": sensitivity_margin,
                "specificity": specificity,
                "specificity_effect": specificity_effect,
                "specificity_margin": specificity_margin,
                "n_readers": n_readers,
                "n_diseased": n_diseased,
                "n_healthy": n_healthy,
                "power": power,
                "prevalence": prevalence,
                "sig_level": sig_level,
                "n_blocks": n_blocks,
                "var_reader": var_reader,
                "var_modality_reader": var_modality_reader,
                "var_case": var_case,
                "var_modality_case": var_modality_case,
                "var_reader_case": var_reader_case,
                "var_read": var_read,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def lm(
        self,
        data: TableLike,
        *,
        formula: str,
        weights: str | None = None,
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        newdata: TableLike | None = None,
        diagnostics: bool = False,
        conf_level: float = 0.95,
        points: bool = False,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.LmResponse:
        """Fit a linear model by least squares.

        Args:
            data: The table.
            formula: The model, such as adc ~ size + sex, or cbind(adc, suv) ~ size for several
                outcomes.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            vcov: The coefficients' covariance. Unset, it is classical, or with `cluster` hc1
                for lm and hc0 for glm. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            newdata: Rows to predict.
            diagnostics: Check the model's assumptions, and return residuals and influence for
                each row.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            points: Return the points of the scatter, Q-Q and partial-regression plots.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Lm",
            results.LmResponse,
            {
                "data": data,
                "formula": formula,
                "weights": weights,
                "vcov": vcov,
                "cluster": cluster,
                "reduced": reduced,
                "contrasts": contrasts,
                "newdata": newdata,
                "diagnostics": diagnostics,
                "conf_level": conf_level,
                "points": points,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def glm(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.RegressionFamily = "gaussian",
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        weights: str | None = None,
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        conf_method: results.GlmConfMethod | None = None,
        anova: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        newdata: TableLike | None = None,
        diagnostics: bool = False,
        conf_level: float = 0.95,
        points: bool = False,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        firth: bool = False,
        theta: float | None = None,
        variance: results.GlmVariance | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.GlmResponse:
        """Fit a generalized linear model, such as logistic or Poisson regression.

        Args:
            data: The table.
            formula: The model, such as malignant ~ size + sex.
            family: The distribution of the outcome. `gaussian`: Normal; links identity, log and
                inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
                probit, cloglog, log and identity. `poisson`: Counts; links log, identity and
                sqrt. `gamma`: Positive amounts; links inverse, log and identity.
                `quasibinomial`: Binomial with an estimated dispersion. `quasipoisson`: Poisson
                with an estimated dispersion. `negative_binomial`: Counts whose variance is mu +
                mu^2 / theta; links log, identity and sqrt. Only in `glm`. `inverse_gaussian`:
                Positive amounts whose variance is as mu^3; links inverse_square, inverse, log
                and identity. `quasi`: Only a `variance` and a `link`, which unset is the
                identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            vcov: The coefficients' covariance. Unset, it is classical, or with `cluster` hc1
                for lm and hc0 for glm. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            conf_method: How the coefficients' intervals are found. Unset, by profile, or by
                Wald with a robust covariance. `profile`: From the profile likelihood, as R's
                confint. `wald`: From the standard error.
            anova: Give the sequential analysis of deviance, which takes one fit for each term.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            newdata: Rows to predict.
            diagnostics: Check the model's assumptions, and return residuals and influence for
                each row.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            points: Return the points of the scatter and Q-Q plots.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            firth: For logistic regression: use Firth's penalty, which lessens bias and gives
                finite estimates under separation. Intervals, tests, deviances and `log_lik` are
                then the penalised likelihood's.
            theta: For the negative binomial family: a known theta, as in R's
                negative.binomial(theta). Unset, it is estimated, as by glm.nb. Above 0 and
                below 1e+15.
            variance: For the quasi family. Unset, it is constant. `constant`: Not at all.
                `binomial`: As mu (1 - mu). `mu`: As the mean. `mu_squared`: As its square.
                `mu_cubed`: As its cube.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Glm",
            results.GlmResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "link": link,
                "positive": positive,
                "weights": weights,
                "vcov": vcov,
                "cluster": cluster,
                "conf_method": conf_method,
                "anova": anova,
                "reduced": reduced,
                "contrasts": contrasts,
                "newdata": newdata,
                "diagnostics": diagnostics,
                "conf_level": conf_level,
                "points": points,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "firth": firth,
                "theta": theta,
                "variance": variance,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def multinom(
        self,
        data: TableLike,
        *,
        formula: str,
        reference: Label | None = None,
        weights: str | None = None,
        reduced: str | None = None,
        newdata: TableLike | None = None,
        conf_level: float = 0.95,
        as_r: bool = False,
        contrasts: Sequence[str] = (),
        vcov: results.RobustCovariance | None = None,
        cluster: str | None = None,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.MultinomResponse:
        """Fit a multinomial logistic model for an outcome of unordered categories.

        Args:
            data: The table.
            formula: The model, such as histology ~ size + smoker.
            reference: The outcome's category that the others are compared with. Unset, it is
                the first.
            weights: How many observations each row stands for. A column's name.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            newdata: Rows to predict.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            contrasts: Linear combinations of coefficients to estimate and test, such as
                "small:age - squamous:age", with each category before its term.
            vcov: The coefficients' covariance: classical, hc0 or hc1. Unset, it is classical,
                or with `cluster` hc0. `classical`: From the model. `hc0`: White's sandwich.
                `hc1`: The sandwich, scaled for the degrees of freedom. `hc2`: Each squared
                residual over 1 - leverage; with `cluster`, over its block of I - H. `hc3`: Over
                the square of that.
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata`. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Multinom",
            results.MultinomResponse,
            {
                "data": data,
                "formula": formula,
                "reference": reference,
                "weights": weights,
                "reduced": reduced,
                "newdata": newdata,
                "conf_level": conf_level,
                "as_r": as_r,
                "contrasts": contrasts,
                "vcov": vcov,
                "cluster": cluster,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def manova(
        self,
        data: TableLike,
        *,
        formula: str,
        test: results.ManovaTest = "pillai",
        weights: str | None = None,
        conf_level: float = 0.95,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ManovaResponse:
        """Test predictors against several outcomes at once.

        Args:
            data: The table.
            formula: The model, such as cbind(adc, suv) ~ size + stage.
            test: The statistic. `pillai`: Pillai's trace. `wilks`: Wilks's lambda.
                `hotelling_lawley`: The Hotelling-Lawley trace. `roy`: Roy's largest root, whose
                p-value is a lower bound.
            weights: Weights, as in R: inverse variances, or for a binomial share its trials.
                Rows of weight 0 are dropped. A column's name.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Manova",
            results.ManovaResponse,
            {
                "data": data,
                "formula": formula,
                "test": test,
                "weights": weights,
                "conf_level": conf_level,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def box_cox(
        self,
        data: TableLike,
        *,
        formula: str,
        min: float = -2.0,
        max: float = 2.0,
        conf_level: float = 0.95,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.BoxCoxResponse:
        """Find the power of the outcome that best suits a linear model.

        Args:
            data: The table.
            formula: The model, such as suv ~ size.
            min: The lowest power tried. At least -10.
            max: The highest power tried. At most 10.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "BoxCox",
            results.BoxCoxResponse,
            {
                "data": data,
                "formula": formula,
                "min": min,
                "max": max,
                "conf_level": conf_level,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def univariable_table(
        self,
        data: TableLike,
        *,
        formula: str,
        model: results.UnivariableTableModel | None = None,
        positive: Label | None = None,
        all_rows: bool = False,
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.UnivariableTableResponse:
        """Set each predictor's own effect beside its effect in the joint model.

        Args:
            data: The table.
            formula: The joint model, such as Surv(months, died) ~ size + stage.
            model: The kind of model. Unset, it is cox for a Surv() outcome; any other needs to
                be told. `linear`: Differences in the mean. `logistic`: Odds ratios, with
                profile intervals. `cox`: Hazard ratios, with Efron's method for ties.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            all_rows: Fit each predictor alone on all rows that have it, and not only on those
                of the joint model.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "UnivariableTable",
            results.UnivariableTableResponse,
            {
                "data": data,
                "formula": formula,
                "model": model,
                "positive": positive,
                "all_rows": all_rows,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def cross_validate(
        self,
        data: TableLike,
        *,
        formula: str,
        family: results.RegressionFamily = "gaussian",
        link: results.RegressionLink | None = None,
        positive: Label | None = None,
        k: int = 10,
        cluster: str | None = None,
        fold: str | None = None,
        seed: int | None = None,
        predictions: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CrossValidateResponse:
        """Measure how well a model predicts rows that it was not fitted to.

        Args:
            data: The table.
            formula: The model, such as malignant ~ size + sex.
            family: The distribution of the outcome. `gaussian`: Normal; links identity, log and
                inverse. `binomial`: Events, shares or cbind(successes, failures); links logit,
                probit, cloglog, log and identity. `poisson`: Counts; links log, identity and
                sqrt. `gamma`: Positive amounts; links inverse, log and identity.
                `quasibinomial`: Binomial with an estimated dispersion. `quasipoisson`: Poisson
                with an estimated dispersion. `negative_binomial`: Counts whose variance is mu +
                mu^2 / theta; links log, identity and sqrt. Only in `glm`. `inverse_gaussian`:
                Positive amounts whose variance is as mu^3; links inverse_square, inverse, log
                and identity. `quasi`: Only a `variance` and a `link`, which unset is the
                identity. Only in `glm`.
            link: The link function. Unset, it is the family's canonical one. `identity`: For
                differences, such as of risks. `log`: For ratios of risks, rates or means.
                `logit`: For odds ratios. `probit`: The normal quantile. `cloglog`: The
                complementary log-log, for hazard ratios. `inverse`: The reciprocal. `sqrt`: The
                square root. `inverse_square`: R's 1/mu^2.
            positive: The outcome's value that is the event. Needed for text other than
                true/false, yes/no or positive/negative.
            k: The number of folds. At least 2 and at most 20000.
            cluster: Groups of rows, such as patients, that are held out together. A column's
                name.
            fold: Each row's fold, such as its site, instead of random folds. A column's name.
            seed: The seed of the random folds. Unset, one is drawn and reported.
            predictions: Return each row's fold and held-out prediction.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "CrossValidate",
            results.CrossValidateResponse,
            {
                "data": data,
                "formula": formula,
                "family": family,
                "link": link,
                "positive": positive,
                "k": k,
                "cluster": cluster,
                "fold": fold,
                "seed": seed,
                "predictions": predictions,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def power_roc_test(
        self,
        data: TableLike | None = None,
        *,
        truth: str | None = None,
        x: str | None = None,
        y: str | None = None,
        positive: Label | None = None,
        direction: results.ScoreDirection = "higher",
        as_r: bool = False,
        sd_ratio: float = 1.0,
        auc: float | None = None,
        auc2: float | None = None,
        correlation: float | None = None,
        paired: bool = True,
        n_diseased: float | None = None,
        n_healthy: float | None = None,
        kappa: float | None = None,
        power: float | None = None,
        sig_level: float | None = None,
        alternative: results.PowerRocTestAlternative = "two_sided",
        null_value: float = 0.5,
        margin: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.PowerRocTestResponse:
        """Find the size or power of a test of one AUC, or of the difference between two.

        Plans for the default analysis of `Roc` or `RocTest`, from stated areas or a pilot
        study. It solves for the one of the size, `auc`, `power` and `sig_level` that is left
        unset.

        Args:
            data: A pilot study, in place of `auc`, `auc2` and `correlation`: one row for each
                case.
            truth: The pilot case's true state. Default: the column named truth.
            x: The pilot's score; of the new test, if there are two. A column's name.
            y: The score that it is compared with. A column's name.
            positive: The value of `truth` that means disease. Not needed for 0/1, true/false,
                yes/no or positive/negative.
            direction: Which scores point to disease. `higher`: Higher scores: pROC's "<".
                `lower`: Lower scores: pROC's ">".
            as_r: Plan by the normal approximation alone, as pROC does.
            sd_ratio: The scores' standard deviation among diseased cases over that among
                healthy ones, on a scale on which both are normal. It is often near 2 for
                readers' ratings. At least 0.1 and at most 10.
            auc: The true AUC; of the new test, if there are two. At least 0.5 and below 1.
            auc2: The true AUC of the test that it is compared with. At least 0.5 and below 1.
            correlation: With `auc2`: the correlation of the two scores among the cases of one
                class. At least 0 and at most 0.999.
            paired: With `auc2`: whether both tests are made on the same cases. If not, the
                sizes are those of each of two groups.
            n_diseased: Diseased cases. At least 2 and at most 1e+09.
            n_healthy: Healthy cases. At least 2 and at most 1e+09.
            kappa: Healthy cases for each diseased one. Unset, it follows from both sizes or
                from the pilot, and is otherwise 1. At least 0.001 and at most 10000.
            power: The probability that the test rejects. Above 0 and below 1.
            sig_level: The significance level. Unset, it is 0.05, unless nothing else is left to
                solve for. At least 1e-12 and below 0.5.
            alternative: The sides of the test. `two_sided`: Half of `sig_level` lies on each
                side, as in a confidence interval. `one_sided`: All of it lies on the side of
                the effect.
            null_value: For one AUC: the value that it is to be shown to exceed. At least 0.5
                and below 1.
            margin: For two: plan to show that the first falls short of the second by less than
                this. Above 0 and below 1.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "PowerRocTest",
            results.PowerRocTestResponse,
            {
                "data": data,
                "truth": truth,
                "x": x,
                "y": y,
                "positive": positive,
                "direction": direction,
                "as_r": as_r,
                "sd_ratio": sd_ratio,
                "auc": auc,
                "auc2": auc2,
                "correlation": correlation,
                "paired": paired,
                "n_diseased": n_diseased,
                "n_healthy": n_healthy,
                "kappa": kappa,
                "power": power,
                "sig_level": sig_level,
                "alternative": alternative,
                "null_value": null_value,
                "margin": margin,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def simulate_mrmc(
        self,
        *,
        auc: Sequence[float] = (),
        sensitivity: Sequence[float] = (),
        specificity: Sequence[float] = (),
        n_readers: int,
        n_diseased: int = 0,
        n_healthy: int = 0,
        n_blocks: int = 1,
        var_reader: float = 0.03,
        var_modality_reader: float = 0.01,
        var_case: float = 0.3,
        var_modality_case: float = 0.3,
        var_reader_case: float = 0.2,
        var_read: float = 0.2,
        methods: Sequence[results.MrmcMethod] = (),
        margin: float | None = None,
        conf_level: float = 0.95,
        replicates: int = 2000,
        studies: int = 2000,
        study: int | None = None,
        seed: int | None = None,
        as_r: bool = False,
        timeout: float | None = None,
        metadata: Metadata | None = None,
        progress: Progress = True,
    ) -> results.SimulateMrmcResponse:
        """Simulate reader studies, for power, type I error and coverage.

        Draws studies of a standard and a new modality from Roe and Metz's model, and analyses
        each as `Mrmc` would, with random readers and cases. With `study`, it returns that
        study's reads.

        Args:
            auc: The true AUC of the standard modality, then of the new one. One value serves
                both. Above 0 and below 1.
            sensitivity: For binary calls, in place of `auc`: the true sensitivity, standard
                then new. Above 0 and below 1.
            specificity: For binary calls, in place of `auc`: the true specificity, standard
                then new. Above 0 and below 1.
            n_readers: Readers in all. Each reads in both modalities. At least 2.
            n_diseased: Diseased cases in all, for `auc` or `sensitivity`.
            n_healthy: Healthy cases in all, for `auc` or `specificity`.
            n_blocks: Above 1, a split-plot design: readers and cases are divided as evenly as
                they can be into this many blocks, and readers read only their own block's
                cases. At least 1.
            var_reader: The score's variance between readers. At least 0 and at most 100.
            var_modality_reader: Its variance for modality by reader: how much readers differ in
                what they gain. At least 0 and at most 100.
            var_case: Its variance between cases. At least 0 and at most 100.
            var_modality_case: Its variance for modality by case. At least 0 and at most 100.
            var_reader_case: Its variance for reader by case. At least 0 and at most 100.
            var_read: Its remaining variance, of a single read. At least 0.0001 and at most 100.
            methods: The methods that analyse each study. Unset, orh alone. `orh`: Obuchowski-
                Rockette with Hillis's degrees of freedom. `or`: Obuchowski-Rockette with the
                original degrees of freedom. `dbm`: Dorfman-Berbaum-Metz analysis of jackknife
                pseudo-values, with Hillis's degrees of freedom. `ustat`: Gallas's U-statistics,
                as in the FDA's iMRMC. `bootstrap`: Resampling of readers, healthy cases and
                diseased cases. `glmm`: A logistic mixed model, averaged over readers and cases;
                for the binary endpoints.
            margin: Also tests non-inferiority: that the new modality falls short of the
                standard by less than this. Above 0 and below 1.
            conf_level: The level of the confidence intervals. At 0.95, superiority is tested
                two-sided at 5% and non-inferiority one-sided at 2.5%. Above 0 and below 1.
            replicates: The number of bootstrap replicates in each study. At least 100.
            studies: The number of studies to simulate. At least 1.
            study: Return the reads of the study with this number, and analyse nothing. At least
                1.
            seed: The seed of the studies. Unset, one is drawn and reported.
            as_r: Analyse each study with R's intervals and tests, as `Mrmc` does with `as_r`.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
            progress: Whether to show a bar, or a function of the steps done and in all.
        """
        return await self._analyse(
            "SimulateMrmc",
            results.SimulateMrmcResponse,
            {
                "auc": auc,
                "sensitivity": sensitivity,
                "specificity": specificity,
                "n_readers": n_readers,
                "n_diseased": n_diseased,
                "n_healthy": n_healthy,
                "n_blocks": n_blocks,
                "var_reader": var_reader,
                "var_modality_reader": var_modality_reader,
                "var_case": var_case,
                "var_modality_case": var_modality_case,
                "var_reader_case": var_reader_case,
                "var_read": var_read,
                "methods": methods,
                "margin": margin,
                "conf_level": conf_level,
                "replicates": replicates,
                "studies": studies,
                "study": study,
                "seed": seed,
                "as_r": as_r,
            },
            timeout,
            metadata,
            progress,
        )

    async def survfit(
        self,
        data: TableLike,
        *,
        formula: str,
        weights: str | None = None,
        cluster: str | None = None,
        robust: bool | None = None,
        stype: int = 1,
        ctype: int = 1,
        times: Sequence[float] = (),
        probs: Sequence[float] = (),
        rmean: float | None = None,
        conf_type: results.SurvivalConfType = "log",
        conf_level: float = 0.95,
        as_r: bool = False,
        censored: Label | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvfitResponse:
        """Estimate survival curves.

        Kaplan-Meier and Nelson-Aalen curves for each group, with medians, numbers at risk, and
        survival at chosen times.

        Args:
            data: One row for each subject, or for each interval of a subject's follow-up.
            formula: `Surv(time, status) ~ group`, or `~ 1` for one curve. `Surv(start, stop,
                status)` allows late entry. The status is 0/1, 1/2 or a condition such as `cause
                == "cancer"`. A factor of causes gives Aalen-Johansen curves.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            cluster: Groups rows that are not independent, such as a patient's lesions. Gives
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster` or with
                weights that are not whole numbers.
            stype: 1 for the Kaplan-Meier curve, 2 for exp(-cumulative hazard). At least 1 and
                at most 2.
            ctype: 1 for the Nelson-Aalen cumulative hazard, 2 for Fleming and Harrington's
                correction for ties. At least 1 and at most 2.
            times: Times at which to report survival and the number at risk.
            probs: Further quantiles of survival time: 0.25 is when a quarter have had the
                event. Above 0 and below 1.
            rmean: Reports the mean survival time, restricted to this horizon. Above 0.
            conf_type: The scale on which a curve's confidence limits are symmetric. `log`:
                log(S). `log_log`: log(-log(S)). `plain`: S itself. `logit`: The log odds of S.
                `arcsin`: The arcsine of the square root of S. `none`: No limits.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            censored: For a status of competing causes: the value that means no event. Unset, it
                is a factor's first level; causes in text or numbers need it.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Survfit",
            results.SurvfitResponse,
            {
                "data": data,
                "formula": formula,
                "weights": weights,
                "cluster": cluster,
                "robust": robust,
                "stype": stype,
                "ctype": ctype,
                "times": times,
                "probs": probs,
                "rmean": rmean,
                "conf_type": conf_type,
                "conf_level": conf_level,
                "as_r": as_r,
                "censored": censored,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def survdiff(
        self,
        data: TableLike,
        *,
        formula: str,
        rho: float = 0.0,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvdiffResponse:
        """Compare survival curves by the log-rank test.

        Optionally within strata, or with more weight on early events.

        Args:
            data: One row for each subject.
            formula: `Surv(time, status) ~ group`. Add `+ strata(site)` to compare within sites.
            rho: Each event is weighted by survival to this power: 0 is the log-rank test, and 1
                the Peto-Peto test. At least -10 and at most 10.
            as_r: Give R's test, even where it misses its stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Survdiff",
            results.SurvdiffResponse,
            {
                "data": data,
                "formula": formula,
                "rho": rho,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def coxph(
        self,
        data: TableLike,
        *,
        formula: str,
        ties: results.CoxphTies = "efron",
        weights: str | None = None,
        cluster: str | None = None,
        robust: bool | None = None,
        tt: results.CoxphTt | None = None,
        cut: Sequence[float] = (),
        transform: results.CoxphTransform = "km",
        terms: bool = True,
        diagnostics: bool = False,
        residuals: bool = False,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        conf_type: results.SurvivalConfType = "log",
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CoxphResponse:
        """Fit Cox's proportional hazards model.

        Gives hazard ratios, concordance and the test of proportional hazards, and on request
        residuals, checks of the other assumptions, and predicted curves.

        Args:
            data: One row for each subject, or for each interval of a subject's follow-up.
            formula: `Surv(time, status) ~ predictors`, or `Surv(start, stop, status)` for late
                entry and predictors that change. It may hold `strata()`, `cluster()`,
                `offset()`, `tt()`, `pspline()` and `frailty()`.
            ties: How events at one time are treated. `efron`: Efron's approximation. `breslow`:
                Breslow's approximation. `exact`: The exact partial likelihood, for times that
                are truly discrete.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            cluster: Groups rows that are not independent, such as a patient's lesions. Gives
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster` or with
                weights that are not whole numbers.
            tt: How the coefficient of x changes with time in `x + tt(x)`. Needed when the
                formula has `tt()`. `log`: x log(t). `identity`: x t. `sqrt`: x sqrt(t). `step`:
                x once t is past a time in `cut`, and 0 until then; a column for each such time.
            cut: For `tt` = step: the times after which the coefficient changes.
            transform: The scale of time in the test of proportional hazards. `km`: One less the
                Kaplan-Meier curve. `rank`: The times' ranks. `identity`: Time itself. `log`:
                Its logarithm.
            terms: Tests proportional hazards for each term; false tests each coefficient.
            diagnostics: Also checks independence, linearity, collinearity, outliers and
                interactions.
            residuals: Returns each row's residuals and influence.
            newdata: Predictors for which to predict survival curves, a curve for each row.
            times: Times at which to report the predicted curves.
            conf_type: The scale on which a curve's confidence limits are symmetric. `log`:
                log(S). `log_log`: log(-log(S)). `plain`: S itself. `logit`: The log odds of S.
                `arcsin`: The arcsine of the square root of S. `none`: No limits.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Coxph",
            results.CoxphResponse,
            {
                "data": data,
                "formula": formula,
                "ties": ties,
                "weights": weights,
                "cluster": cluster,
                "robust": robust,
                "tt": tt,
                "cut": cut,
                "transform": transform,
                "terms": terms,
                "diagnostics": diagnostics,
                "residuals": residuals,
                "newdata": newdata,
                "times": times,
                "conf_type": conf_type,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def clogit(
        self,
        data: TableLike,
        *,
        formula: str,
        positive: Label | None = None,
        method: results.ClogitMethod = "exact",
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.ClogitResponse:
        """Fit a conditional logistic regression.

        Compares cases with the controls of their own matched set, and gives odds ratios.

        Args:
            data: One row for each case and each control.
            formula: `case ~ predictors + strata(set)`, where `set` names the matched sets. It
                may hold `offset()`.
            positive: The outcome's value for a case. 0/1, true/false and yes/no need none.
            method: The likelihood of a set with several cases. `exact`: The exact conditional
                likelihood. `approximate`: R's other name for breslow. `efron`: Efron's
                approximation, which draws odds ratios towards 1. `breslow`: Breslow's
                approximation, which does so more.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Clogit",
            results.ClogitResponse,
            {
                "data": data,
                "formula": formula,
                "positive": positive,
                "method": method,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def survreg(
        self,
        data: TableLike,
        *,
        formula: str,
        dist: results.SurvregDist = "weibull",
        weights: str | None = None,
        cluster: str | None = None,
        robust: bool | None = None,
        newdata: TableLike | None = None,
        probs: Sequence[float] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvregResponse:
        """Fit an accelerated failure time model.

        Regresses log time on predictors, with right, left or interval censoring, and gives time
        ratios.

        Args:
            data: One row for each subject.
            formula: `Surv(time, status) ~ predictors`. For an event between two visits, write
                `Surv(last_free, first_seen, type = "interval2")` and leave an open end empty.
                It may hold `offset()`, `cluster()`, `pspline()`, and `strata()` for a scale in
                each stratum.
            dist: The distribution of survival time. `weibull`: Weibull. `exponential`:
                Exponential: Weibull with a scale of 1. `lognormal`: Log-normal. `loglogistic`:
                Log-logistic. `gaussian`: Normal, for time itself and not its logarithm.
                `logistic`: Logistic, for time itself and not its logarithm.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            cluster: Groups rows that are not independent, such as a patient's lesions. Gives
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster`.
            newdata: Predictors for which to predict survival time.
            probs: The quantiles of survival time to predict. Unset, the median. Above 0 and
                below 1.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Survreg",
            results.SurvregResponse,
            {
                "data": data,
                "formula": formula,
                "dist": dist,
                "weights": weights,
                "cluster": cluster,
                "robust": robust,
                "newdata": newdata,
                "probs": probs,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def surv_spline(
        self,
        data: TableLike,
        *,
        formula: str,
        k: int = 0,
        knots: Sequence[float] = (),
        scale: results.SurvSplineScale = "hazard",
        anc: str | None = None,
        anc_df: int = 1,
        weights: str | None = None,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        cluster: str | None = None,
        robust: bool | None = None,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.SurvSplineResponse:
        """Fit a flexible parametric survival model.

        Royston and Parmar's spline model, with smooth survival and hazard curves, and hazard
        ratios that may change with time.

        Args:
            data: One row for each subject, or for each interval of a subject's follow-up.
            formula: `Surv(time, status) ~ predictors`, `Surv(start, stop, status)` for late
                entry, or `Surv(last_free, first_seen, type = "interval2")` for events between
                visits.
            k: The number of interior knots, at quantiles of the log event times. With 0 the
                model is Weibull, log-logistic or log-normal. At most 20.
            knots: The interior knots, in log time, in place of `k`.
            scale: What the spline and the predictors describe. `hazard`: The log cumulative
                hazard: proportional hazards. `odds`: The log odds of the event: proportional
                odds. `normal`: The probit of the event.
            anc: Predictors whose effect changes with time, as in `~ arm`.
            anc_df: How many of the spline's terms those predictors act on. With 1 their effects
                are linear in log time; the most is one more than the interior knots. At least 1
                and at most 21.
            weights: Case weights. Rows of weight zero are dropped. A column's name.
            newdata: Predictors for which to predict curves. Hazard ratios compare each later
                row with the first.
            times: The times at which to predict. Unset, 20 equal steps up to the last event.
                Above 0.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            cluster: Groups of rows that are not independent, such as patients. Gives cluster-
                robust errors. A column's name.
            robust: Whether standard errors are robust. Unset, they are with a `cluster`.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "SurvSpline",
            results.SurvSplineResponse,
            {
                "data": data,
                "formula": formula,
                "k": k,
                "knots": knots,
                "scale": scale,
                "anc": anc,
                "anc_df": anc_df,
                "weights": weights,
                "newdata": newdata,
                "times": times,
                "conf_level": conf_level,
                "as_r": as_r,
                "reduced": reduced,
                "contrasts": contrasts,
                "cluster": cluster,
                "robust": robust,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def cuminc(
        self,
        data: TableLike,
        *,
        time: str | None = None,
        event: str | None = None,
        censored: Label | None = None,
        by: str | None = None,
        strata: str | None = None,
        rho: float = 0.0,
        times: Sequence[float] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CumincResponse:
        """Estimate cumulative incidence under competing risks.

        Gives each cause's incidence in each group, and Gray's test that the groups are alike.

        Args:
            data: One row for each subject.
            time: The time of the event or of censoring. Default: the column named time.
            event: The cause of the event, or the value `censored`. Default: the column named
                event.
            censored: The value of `event` that means no event. Unset, it is 0; causes in words
                need it, and take 0 to say that nobody is censored.
            by: The groups to compare. A column's name.
            strata: Gray's test compares the groups within these strata. A column's name.
            rho: Gray's test weights each event by one less the incidence, to this power. At
                least -10 and at most 10.
            times: The times at which to report incidence. Unset, each curve has the times of
                its own events.
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Cuminc",
            results.CumincResponse,
            {
                "data": data,
                "time": time,
                "event": event,
                "censored": censored,
                "by": by,
                "strata": strata,
                "rho": rho,
                "times": times,
                "conf_level": conf_level,
                "as_r": as_r,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )

    async def crr(
        self,
        data: TableLike,
        *,
        formula: str,
        failcode: Label | None = None,
        censored: Label | None = None,
        cengroup: str | None = None,
        weights: str | None = None,
        cluster: str | None = None,
        newdata: TableLike | None = None,
        times: Sequence[float] = (),
        reduced: str | None = None,
        contrasts: Sequence[str] = (),
        conf_level: float = 0.95,
        as_r: bool = False,
        term_tests: bool = False,
        emmeans: str | None = None,
        adjust: results.MeansAdjustment | None = None,
        control: Label | None = None,
        effect_curves: bool = False,
        by: str | None = None,
        id: str | None = None,
        validation: TableLike | None = None,
        horizon: float | None = None,
        derive: Sequence[str] = (),
        subset: str | None = None,
        timeout: float | None = None,
        metadata: Metadata | None = None,
    ) -> results.CrrResponse:
        """Fit Fine and Gray's model of one cause's cumulative incidence.

        Gives subdistribution hazard ratios with robust errors, and predicted incidence.

        Args:
            data: One row for each subject.
            formula: The model, such as Surv(months, cause) ~ size + sex.
            failcode: The cause to model; all others compete. Unset, it is 1, and causes in
                words need it.
            censored: The value that means no event. Unset, it is 0; causes in words need it,
                and take 0 to say that nobody is censored.
            cengroup: Groups, such as sites, that each have their own pattern of censoring. A
                column's name.
            weights: Sampling weights. Rows of weight 0 are dropped. A column's name.
            cluster: Groups of rows that are not independent, such as patients. A column's name.
            newdata: Predictors for which to predict cumulative incidence, a curve for each row.
            times: Times at which to report the predicted curves.
            reduced: A smaller model to test this one against, on the same rows. A . stands for
                the formula, as in ~ . - age.
            contrasts: Linear combinations of coefficients to estimate and test, such as "armB -
                armC" or "2 * age = 1".
            conf_level: The level of the confidence intervals. Above 0 and below 1.
            as_r: Give R's intervals and tests, even where they miss their stated level.
            term_tests: Test each term as a whole, so that a factor or a spline has one p-value.
            emmeans: Marginal means, as in R's emmeans: ~ arm for the means, pairwise ~ arm to
                compare all pairs, trt.vs.ctrl ~ arm for each against a control, and pairwise ~
                arm | sex within each sex.
            adjust: How the contrasts of `emmeans` allow for their number. Unset, it is tukey
                for all pairs and dunnett against a control. `tukey`: By the studentized range,
                for all pairs. `dunnett`: Against a control, by the close approximation that R's
                emmeans calls dunnettx. `holm`: Holm's p-values, with Bonferroni's intervals.
                `bonferroni`: Bonferroni's. `none`: Each contrast by itself.
            control: The control of trt.vs.ctrl. Unset, it is the first level.
            effect_curves: Return a curve with its band for each numeric predictor.
            by: A column of subgroups. The model is fitted again in each, and each effect is
                tested for interaction. A column's name.
            id: The patients' IDs. They name the predictions for `newdata` and `validation`, and
                rows of `validation` that share one do not count as independent. A column's
                name.
            validation: Other patients, with their outcomes, in whom to measure the model's
                performance.
            horizon: For `validation`: the time by which risks are predicted. Unset, the median
                time of the events in `data`.
            derive: New columns, each as "name = expression" in the formula language.
            subset: A condition that rows must meet, such as age >= 50. It may use derived
                columns.
            timeout: Seconds after which the call, and its computation, are stopped.
            metadata: Headers for this call, besides those of the connection.
        """
        return await self._analyse(
            "Crr",
            results.CrrResponse,
            {
                "data": data,
                "formula": formula,
                "failcode": failcode,
                "censored": censored,
                "cengroup": cengroup,
                "weights": weights,
                "cluster": cluster,
                "newdata": newdata,
                "times": times,
                "reduced": reduced,
                "contrasts": contrasts,
                "conf_level": conf_level,
                "as_r": as_r,
                "term_tests": term_tests,
                "emmeans": emmeans,
                "adjust": adjust,
                "control": control,
                "effect_curves": effect_curves,
                "by": by,
                "id": id,
                "validation": validation,
                "horizon": horizon,
                "derive": derive,
                "subset": subset,
            },
            timeout,
            metadata,
        )
