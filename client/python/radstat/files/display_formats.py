"""SPSS, Stata and SAS store a time as a number, which only its display format tells apart."""

import re
from typing import Any

import numpy as np

from radstat.files.numbers import Floats
from radstat.files.times import DAY, as_dates, as_durations, in_zone

_SPSS_DATE = re.compile(r"[AEJS]?DATE|DATETIME|YMDHMS|QYR|MOYR|WKYR")
_SPSS_DURATION = re.compile(r"[DM]?TIME")
_SAS_DATE = re.compile(
    r"DATE|(DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|(WEEK|WORD)DAT[EX]|(B|E|IS|ND)8601DA"
    r"|DAY|DOWNAME|JULDAY|JULIAN|MONNAME|MONTH|MONYY|QTRR?|WEEKDAY|WEEK[UVW]|YEAR|YYMON|YYWEEK[UVW]"
    r"|NENGO|MINGUO|NLDATE[A-Z]*|[A-Z]{3}DF(DD|DE|DN|DWN|MN|MY|WDX|WKX)"
)
_SAS_DATE_TIME = re.compile(
    r"DATETIME|DATEAMPM|MDYAMPM|DT(DATE|MONYY|WKDATX|YEAR|YYQC)|(B|E|IS|ND)8601(D[NT]|LX)"
    r"|NLDATM[A-Z]*|[A-Z]{3}DFDT"
)
_SAS_UTC = re.compile(r"(B|E|IS|ND)8601D[XZ]")
_SAS_CLOCK = re.compile(r"TIME|TIMEAMPM|TOD|HHMM|HOUR|MMSS|NLTIME|NLTIMAP|(B|E|IS|ND)8601[LT][MXZ]")
_STATA = re.compile(r"%-?(?:t([cCdwmqh])|(d))(.*)")
_STATA_CLOCK = re.compile(r"([Hh][Hh]|MM|mm|SS|ss|\.s+|[ap]\.?m\.?|[AP]\.?M\.?|[-:._,/ +]|!.)+")
_MONTHS_IN = {"m": 1, "q": 3, "h": 6}
_SAS_AND_STATA_START = "1960-01-01"
_LONGEST_CLOCK = 20 * 365 * DAY


def format_name(text: str) -> str:
    """Without the width, as in SEX8."""
    return text.upper().rstrip("0123456789.")


def from_spss(values: Floats, display: str) -> Any:
    """None if the format is not one of times; likewise for the other two."""
    if _SPSS_DATE.fullmatch(name := format_name(display)):
        return as_dates(values, since="1582-10-14")
    return as_durations(values) if _SPSS_DURATION.fullmatch(name) else None


def from_sas(values: Floats, display: str) -> Any:
    if _SAS_DATE.fullmatch(name := format_name(display)):
        return as_dates(values * DAY, _SAS_AND_STATA_START)
    if _SAS_DATE_TIME.fullmatch(name):
        return as_dates(values, _SAS_AND_STATA_START)
    if _SAS_UTC.fullmatch(name):
        return in_zone(as_dates(values, _SAS_AND_STATA_START), "UTC")
    return _shown_as_clock(values) if _SAS_CLOCK.fullmatch(name) else None


def from_stata(values: Floats, display: str) -> Any:
    """The letter after %t is the unit, and the rest only how to show it. A year stays a number."""
    if not (found := _STATA.fullmatch(display)):
        return None
    unit = (found[1] or found[2]).lower()
    if unit == "d":
        return as_dates(values * DAY, _SAS_AND_STATA_START)
    if unit == "c":
        if _STATA_CLOCK.fullmatch(found[3]):
            return _shown_as_clock(values / 1000)
        return as_dates(values / 1000, _SAS_AND_STATA_START)
    if unit == "w":  # Every year has 52 weeks, and the first begins on 1 January.
        years, weeks = np.divmod(np.floor(values), 52)
        return _first_days(12 * years) + as_durations(7 * weeks * DAY)
    return _first_days(_MONTHS_IN[unit] * np.floor(values))


def _first_days(months: Floats) -> Any:
    known = np.where(np.abs(months) < 12 * 10_000, months, np.nan)
    return (np.datetime64(_SAS_AND_STATA_START, "M") + known.astype("m8[M]")).astype("M8[us]")


def _shown_as_clock(seconds: Floats) -> Any:
    """Such a format may also hide the date of a date-time, which lies decades after 1960."""
    known = seconds[~np.isnan(seconds)]
    if len(known) and np.median(known) > _LONGEST_CLOCK:
        return as_dates(seconds, _SAS_AND_STATA_START)
    return as_durations(seconds)
