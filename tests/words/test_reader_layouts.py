import pytest

from playhall.words.reader import read_words
from playhall.words.reading import WordFileError

WORDS = ("APPLE", "JÄÄTIS", "FIG")

# Each text, and the notes that it must earn.
LAYOUTS = {
    "apple\r\njäätis\r\nfig\r\n\x1a": "",
    "apple\rjäätis\rfig": "",
    "Apple\nJÄÄTIS\nfIg": "",
    " apple\t\n\u00a0jäätis\u00a0\n\tfig  ": "",
    "\n\napple\n\njäätis\n \n\nfig\n\n": "",
    "apple\n\njäätis\nfig": "",
    "# fruit, mostly\napple # red\n// cold\njäätis\n;;; end\nfig": "",
    "\"apple\"\n“jäätis”\n'fig'": "",
    "apple\njäätis\nAPPLE\nfig\napple": "duplicates",
    "Word\napple\njäätis\nfig": "header",
    "word\napple\njäätis\nfig": "header",
    "my word list\napple\njäätis\nfig": "header",
    "Game Night\napple\njäätis\nfig": "header",
    "Food:\napple\njäätis\nfig": "header",
    "Food\n\napple\njäätis\nfig": "header",
    "food\n====\napple\njäätis\nfig": "header",
    "Friday's game\nSaved 2024-03-01\n\nSana\napple\njäätis\nfig": "header",
    "Words for Friday, 3 May\n\napple\njäätis\nfig": "header",
    "1. apple\n2. jäätis\n3) fig": "list_marks",
    "Food:\n- apple\n- jäätis\n• fig": "list_marks header",
    "apple,jäätis,fig": "separated",
    "apple; jäätis; fig;": "separated",
    "apple\tjäätis\tfig": "separated",
    "apple, jäätis,\nfig": "separated",
    "My words\napple, jäätis, fig": "separated header",
    "apple,\njäätis,\nfig": "column",
    "apple,3\njäätis,2\nfig,1": "column",
    "apple,fruit\njäätis,sweet\nfig,tree": "column",
    "apple, a red fruit\njäätis, cold and sweet\nfig, on a tree": "column",
    '"apple"\t"3"\n"jäätis"\t"2"\n"fig"\t"1"': "column",
    "apple\tn/a\njäätis\t2\nfig\t1": "column",
    "apple – a fruit\njäätis: ice cream\nfig (noun)": "column brackets maybe_rows",
    "apple 30\njäätis 20\nfig 10": "column",
    "APPLE  AE1 P AH0 L\nJÄÄTIS  Y AE1 T IH0 S\nFIG  F IH1 G": "column",
    "1,apple\n2,jäätis\n3,fig": "column maybe_column",
    ";apple;3\n;jäätis;2\n;fig;1": "column",
    'apple,"red,\nor green"\njäätis,"cold"\nfig,"so-called ""fruit"""': "column",
    'apple,"red\njäätis,3\nfig,"small"': "column",
    "word,hint\napple,red\njäätis,cold\nfig,small": "header column",
    "hint;Word\nred;apple\ncold;jäätis\nsmall;fig": "header column",
    "word_id,word_text\n1,apple\n2,jäätis\n3,fig": "header column",
    "food,price\napple,3\njäätis,2\nfig,1": "header column",
    "Food,Colour\napple,red\njäätis,white\nfig,green": "header column",
    "sep=;\nsana;määrä\napple;1,5\njäätis;2,5\nfig;3,5": "header column",
    "Shopping,,\n,,\nword,n,\napple,3,\njäätis,2,\nfig,1,\nTotal,6,": "header column",
    "Text,Figures\nword,count\napple,3\njäätis,2\nfig,1": "header column",
    "| word | n |\n|---|---|\n| apple | 3 |\n| jäätis | 2 |\n| fig | 1 |": "header column",
    "3\napple/SM\njäätis/Zab po:noun\nfig\tpo:noun": "hunspell",
    '["apple", "j\\u00e4\\u00e4tis", "fig"]': "json",
    '```json\n[\n  // food\n  "apple",\n  "jäätis",\n  "fig",\n]\n```': "json",
    '{"name": "food", "words": ["apple", "jäätis", "fig"]}': "json",
    '[{"hint": "red", "word": "apple"}, {"text": "jäätis", "n": 2}, ["fig", 1]]': "json",
    '[{"label": "Cold", "words": ["apple", "jäätis"]}, {"label": "Dry", "words": ["fig"]}]': "json",
    '{"units": [{"title": "One", "items": [{"word": "apple"}, "jäätis", "fig"]}]}': "json",
    '{"apple": "omena", "jäätis": "jäätelö", "fig": "viikuna"}': "json",
    "Estonian,English\nApple,Apple\nJäätis,Ice\nFig,Fig": "header column",
    "Apple,red,1\nJäätis,cold,2\nFig,dry,3\nTotal,,6": "header column",
    "Week 3\nApple - 1 a day\nJäätis - cold\nFig - dry": "header column",
    "Apple\nJäätis,cold and sweet\nFig,dry and sweet": "column maybe_header",
    "et;en\napple;apple\njäätis;ice\nfig;fig": "header column",
    "Toit,Food\nApple,red\nJäätis,cold\nFig,small": "header column",
    "#separator:tab\n#notetype column:1\nBasic\tapple\ta\nBasic\tjäätis\tb\nBasic\tfig\tc": (
        "anki column"
    ),
    "apple (n.)\n(külm) jäätis\nfig(s) [pl]": "brackets",
    "1. apple\n2. jäätis\n\nDried fruit\n1. fig": "list_marks header",
    "Fresh\n1. apple\n2. jäätis\nDried\n1. fig": "list_marks header",
    "1. apple\n2. jäätis\nfig": "list_marks",
    "apple, omena\njäätis, jäätelö\nfig, viikuna": "column",
    "apple,ant,bee\njäätis,cat,dog\nfig,eel,fox": "column maybe_column",
    "Apple,Omena\nJäätis,Jäätelö\nFig,Viikuna": "column",
    '[{"a": "apple", "b": "omena"}, {"a": "jäätis"}, {"a": "fig"}]': "json maybe_column",
}


@pytest.mark.parametrize(("text", "notes"), LAYOUTS.items())
def test_every_layout_gives_the_same_words_and_says_what_it_assumed(text, notes):
    reading = read_words(text)
    assert (reading.words, reading.skipped) == (WORDS, 0)
    assert set(reading.notes) == set(notes.split())


@pytest.mark.parametrize(
    "text",
    [
        "words\ncrane\nslate",
        "answer\napple\nfig",
        "apple\nword\nfig",
        "apple\nmy word\nfig\npear\nplum",
        "Paris\nNew York\nRome",
        "New York\nLos Angeles\nRome",
        "New York\nParis\nRome",
        "ice cream\napple\nfig",
        "Apple\nfig\npear",
        "apple\n\nfig\n\npear",
    ],
)
def test_a_word_that_only_resembles_a_title_is_kept(text):
    assert read_words(text).words == tuple(filter(None, text.upper().split("\n")))


def test_a_first_line_that_may_be_a_title_is_pointed_out():
    assert read_words("Animals\ncat\ndog").notes == {"maybe_header": "“Animals”"}


def test_a_list_of_languages_has_no_header():
    assert read_words("German,Deutsch\nFrench,Français").words == ("GERMAN", "FRENCH")


def test_ankis_cards_lose_their_markup_and_its_own_columns():
    top = "#separator:Semicolon\r\n#html:true\r\n#guid column:1\r\n#tags column:3\r\n"
    card = 'abc;<b>perro</b>[sound:p.mp3];pets\r\n"#xy";"gato&nbsp;";pets'
    reading = read_words(top + card)
    assert (reading.words, reading.clues) == (("PERRO", "GATO"), {})


def test_the_word_total_at_the_end_of_a_table_is_kept():
    assert read_words("apple,3\nfig,2\ntotal,1").words == ("APPLE", "FIG", "TOTAL")


def test_a_typed_list_may_run_over_several_lines():
    assert len(read_words("ant, bee, cat\ndog, eel, fox").words) == 6
    assert len(read_words("ant,bee,cat\ndog,eel").words) == 5


def test_a_lone_line_is_a_phrase_unless_it_is_too_long_for_one():
    assert read_words("ice cream").words == ("ICE CREAM",)
    assert "phrase" in read_words("ice cream").notes
    assert len(read_words("apple banana cherry damson elder fig").words) == 6


def test_the_items_of_a_list_are_taken_as_they_are():
    reading = read_words(["Word", "# no", "", "ice  cream", "a,b"])
    assert reading.words == ("WORD", "ICE CREAM")
    assert [example.line for example in reading.rejects] == [2, 5]


@pytest.mark.parametrize(
    ("text", "cause", "says"),
    [
        ("", "empty", "empty"),
        ("\ufeff \n# nothing\n", "only_comments", "only comments"),
        ("word,meaning\n", "only_header", "no words below"),
        ("[]", "empty", "empty"),
        ("12 a\n", "no_words", "line 1"),
        ("word,hint\n,red\n,cold", "no_words", "line 2"),
        ('{"easy": ["cat"], "hard": ["lynx"]}', "ambiguous", "2 lists"),
        ('# pets\n["cat",\n"dog" "eel"]', "bad_json", "line 3"),
    ],
)
def test_a_text_with_no_sure_words_is_refused_with_its_cause(text, cause, says):
    with pytest.raises(WordFileError, match=says) as refusal:
        read_words(text)
    assert refusal.value.cause == cause
