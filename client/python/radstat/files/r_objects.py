"""R's vectors and their attributes, from the objects that rdata parses."""

import gzip
import io
import struct
from functools import cache
from typing import Any

import numpy as np
from rdata import parser
from rdata.parser import CharFlags, RObject, RObjectInfo, RObjectType
from rdata.parser._parser import parse_r_object_info
from rdata.parser._xdr import ParserXDR

from radstat.files.buffers import File

_DIGITS = 15  # What as.character() keeps.
# A text starts with its flags, of which the last byte is its type, and its length.
_TEXT_HEAD, _TEXT_TYPE = struct.Struct(">ii"), RObjectType.CHAR.value
_HAS_MORE = 0b110  # Attributes or a tag.
_LATIN1, _UTF8 = CharFlags.LATIN1.value, CharFlags.UTF8.value | CharFlags.ASCII.value
_text_info = cache(parse_r_object_info)


class Vector:
    """Nothing is converted until it is asked for, so an odd attribute does no harm."""

    def __init__(self, stored: RObject, encoding: str) -> None:
        self._stored, self._encoding = stored, encoding
        self.kind = stored.info.type
        self._attributes: dict[str, RObject] = {}
        pair = stored.attributes
        while pair is not None and pair.tag is not None:
            symbol = pair.tag.referenced_object or pair.tag
            self._attributes[symbol.value.value.decode("latin-1")], pair = pair.value

    def attribute(self, name: str) -> "Vector | None":
        found = self._attributes.get(name)
        return None if found is None else Vector(found, self._encoding)

    def listed(self, name: str) -> list[Any]:
        """An attribute's values, or none."""
        found = self.attribute(name)
        return found.values().tolist() if found else []

    def items(self) -> list[tuple[Any, "Vector"]]:
        """Of a list, its elements and their names."""
        elements = [Vector(element, self._encoding) for element in self._stored.value]
        return list(zip(self.listed("names"), elements, strict=True))

    def values(self) -> Any:
        """Text has None for NA, and integers and logicals have a mask."""
        if self.kind is RObjectType.STR:
            return np.array([self._text(text) for text in self._stored.value], dtype=object)
        return self._stored.value

    def numbers(self) -> Any:
        return np.ma.filled(self.values().astype(float), np.nan)

    def _text(self, text: RObject) -> str | None:
        if text.value is None:
            return None
        if text.info.gp & _LATIN1:
            return str(text.value.decode("latin-1"))
        return str(text.value.decode("utf-8" if text.info.gp & _UTF8 else self._encoding))


class _TextParser(ParserXDR):
    """rdata takes 10 microseconds for each cell of text. Here equal cells share one object."""

    def _parse_vector_value(self, *lists: Any) -> list[RObject]:
        read, elements = self.file.read, []
        texts: dict[bytes, RObject] = {}
        for _ in range(self.parse_int()):
            head = read(_TEXT_HEAD.size)
            if len(head) < _TEXT_HEAD.size or head[3] != _TEXT_TYPE or head[2] & _HAS_MORE:
                self.file.seek(-len(head), io.SEEK_CUR)
                elements.append(self.parse_R_object(*lists))
                continue
            flags, length = _TEXT_HEAD.unpack(head)
            text = read(length) if length >= 0 else None
            if (key := head + (text or b"")) not in texts:
                texts[key] = RObject(_text_info(flags), text, None)
            elements.append(texts[key])
        return elements


def _parsed(content: bytes) -> parser.RData:
    """What saveRDS() writes by default goes to the quicker parser."""
    if content.startswith(b"\x1f\x8b"):
        content = gzip.decompress(content)
    if not content.startswith(b"X\n"):
        return parser.parse_data(content, altrep_constructor_dict=_COMPACT_FORMS, extension=".rds")
    reader = _TextParser(
        memoryview(content)[2:], expand_altrep=True, altrep_constructor_dict=_COMPACT_FORMS
    )
    found = reader.parse_all()
    reader.check_complete()
    return found


def read_object(path: File, encoding: str | None) -> Vector:
    found = _parsed(path.read_bytes())
    # In the C locale, which names ASCII, R keeps UTF-8 as it finds it.
    native = (found.extra.encoding or "utf-8").replace("ANSI_X3.4-1968", "utf-8")
    return Vector(found.object, encoding or native)


def _info(kind: RObjectType) -> RObjectInfo:
    return RObjectInfo(kind, object=False, attributes=False, tag=False, gp=0, reference=0)


def _integer_sequence(state: RObject) -> tuple[RObjectInfo, Any]:
    """rdata's own cuts 6:1 short."""
    length, first, step = map(int, state.value)
    return _info(RObjectType.INT), (first + step * np.arange(length)).astype(np.int32)


def _numbers_as_text(state: RObject) -> tuple[RObjectInfo, Any]:
    """What as.character() has yet to convert. rdata's own spells NA as "nan"."""
    numbers, penalty = state.value[0].value, int(state.value[1].value[0])
    is_missing = np.ma.getmaskarray(numbers)
    if numbers.dtype.kind == "f":
        is_missing = np.isnan(numbers)
    info = _info(RObjectType.CHAR)
    texts = {n: _as_character(n, penalty).encode() for n in set(numbers[~is_missing].tolist())}
    cells = [RObject(info, texts.get(number), None) for number in numbers.tolist()]
    return _info(RObjectType.STR), cells


def _as_character(number: float, penalty: int) -> str:
    """The shorter of 100000 and 1e+05, once the option scipen is added to the second."""
    if isinstance(number, int):
        return str(number)
    if np.isinf(number):
        return "Inf" if number > 0 else "-Inf"
    rounded = float(f"{number:.{_DIGITS}g}") + 0.0
    is_long = abs(number) >= 10**_DIGITS
    fixed = f"{number:.0f}" if is_long else np.format_float_positional(rounded, trim="-")
    scientific = np.format_float_scientific(rounded, trim="-")
    return fixed if len(fixed) <= len(scientific) + penalty else scientific


_COMPACT_FORMS = {
    **parser.DEFAULT_ALTREP_MAP,
    b"compact_intseq": _integer_sequence,
    b"deferred_string": _numbers_as_text,
    b"wrap_list": parser.DEFAULT_ALTREP_MAP[b"wrap_real"],
}
