"""The keys that a list may need besides its language's own. A space ends a row."""

from contextlib import suppress
from functools import cache

from playhall.words.letters import normalise

_HIRAGANA = (
    "あいうえおかきくけこ さしすせそたちつてと なにぬねのはひふへほ "
    "まみむめもやゆよわを らりるれろんっゃゅょー",
    "がぎぐげござじずぜぞだづ でどばびぶべぼぱぴぷぺぽ",
    "ぁぃぅぇぉぢゔ",
)
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ"))}

# Offered whole or not at all. Where several would do, the first is taken.
ALPHABETS = (
    "ÄÖÜßÅÆØÕŠŽÉ",  # German, Nordic, Finnic
    "ÁÉÍÓÚÜÑÀÈÌÒÙ",  # Spanish, Italian
    "ÀÂÇÉÈÊËÎÏÔÙÛÜŸŒÆ",  # French, Dutch
    "ÁÀÂÃÇÉÊÍÓÔÕÚ",  # Portuguese
    "ĄĆĘŁŃÓŚŹŻ",  # Polish
    "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽÄĹĽÔŔ",  # Czech, Slovak
    "ÁÉÍÓÖŐÚÜŰ",  # Hungarian
    "ÇĞİÖŞÜÂÎÛƏ",  # Turkish, Azerbaijani
    "ĂÂÎȘȚŞŢ",  # Romanian
    "ČĆĐŠŽÁŊŦ",  # Croatian, Slovene, Northern Sami
    "ĀČĒĢĪĶĻŅŌŠŪŽ",  # Latvian, Māori
    "ĄČĘĖĮŠŲŪŽ",  # Lithuanian
    "ÁÐÉÍÓÚÝÞÆÖØ",  # Icelandic, Faroese
    "ĈĜĤĴŜŬĊĠĦŻŴŶ",  # Esperanto, Maltese, Welsh
    "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЁ",  # Russian, Bulgarian
    "ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮҐ",  # Ukrainian
    "ЙЦУКЕНГШЎЗХ ФЫВАПРОЛДЖЭ ЯЧСМІТЬБЮЁ",  # Belarusian
    "ЉЊЕРТЗУИОПШЂ АСДФГХЈКЛЧЋ ЖЏЦВБНМЃЌЅ",  # Serbian, Macedonian
    "ӘІҢҒҮҰҚӨҺ",  # Kazakh, Mongolian
    "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",  # Greek
    "ԷԹՓՁՋՒՉՃԺԾ ՔՈԵՌՏԸՐԻՕՊ ԱՍԴՖԳՀՅԿԼԽ ԶՂՑՎԲՆՄՇ",  # Armenian
    normalise("ქწერტყუიოპჭ ასდფგჰჯკლშღ ზხცვბნმთჟძჩ"),  # Georgian
    "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",  # Hebrew
    "ضصثقفغعهخحجد شسيبلاتنمكطذ ئءؤرىةوزظأإآ",  # Arabic
    "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژآئ",  # Persian
    *_HIRAGANA,
    *(kana.translate(_TO_KATAKANA) for kana in _HIRAGANA),
)

_VIETNAMESE = "ĂÂĐÊÔƠƯĨŨÝ" + "".join(map(chr, range(0x1EA0, 0x1EFA, 2)))


def large_alphabet(letter: str) -> str:
    """The letters among which this one can hide: everyday ones of its own script."""
    if letter in _VIETNAMESE:
        return _VIETNAMESE
    # These national encodings begin with their commonest characters, which make the best decoys.
    for encoding, last_row in ("gb2312", 0xD7), ("euc_kr", 0xC8), ("euc_jp", 0xCF):
        if letter in (common := _common_characters(encoding, last_row)):
            return common
    start = ord(letter) & ~0x7F
    block = map(chr, range(start, start + 0x80))
    return "".join(c for c in block if c == letter or (c.isalpha() and normalise(c) == c))


@cache
def _common_characters(encoding: str, last_row: int) -> str:
    found = []
    for row in range(0xB0, last_row + 1):
        for cell in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                found.append(bytes([row, cell]).decode(encoding))
    return "".join(found)
