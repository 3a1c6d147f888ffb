"""Lists as teachers write them. In each text | ends a line and ~ is a tab."""

import pytest

from playhall.words.reader import read_words

ANKI = "#separator:tab|#html:"

CLEAN = {
    # Punctuation and grammar notes are trimmed.
    "¿cómo? - how|¡hola! - hello|adiós. - bye": "CÓMO=how|HOLA=hello|ADIÓS=bye",
    "der Hund, -e - dog|das Haus, ¨-er - house": "DER HUND=dog|DAS HAUS=house",
    "der Hund, die Hunde~dog|die Lehrerin -nen~teacher": "DER HUND=dog|DIE LEHRERIN=teacher",
    "der Hund, -e|klein|die Katze, -n": "DER HUND|KLEIN|DIE KATZE",
    "essen (v.)|Tisch (m.)|klein": "ESSEN|TISCH|KLEIN",
    "Tisch (m.)|essen (v.)|klein|gut": "TISCH|ESSEN|KLEIN|GUT",
    "el/la estudiante = student|amigo/a = friend": "EL ESTUDIANTE=student|AMIGO=friend",
    "apple /ˈæpl/: a fruit|**table** n.: furniture": "APPLE=a fruit|TABLE=furniture",
    "犬（いぬ）~dog|🐈 猫~cat": "犬=dog|猫=cat",
    "1/ chuối|2/ cam|3/ nho": "CHUỐI|CAM|NHO",
    "This week: ship, shop, fish, chin, much.": "SHIP|SHOP|FISH|CHIN|MUCH",
    # A header is told by its words or its shape, and names the columns.
    "front,back|sein,to be": "SEIN=to be",
    "מילה~פירוש|כלב~dog|חתול~cat": "כלב=dog|חתול=cat",
    "სიტყვა~თარგმანი|ძაღლი~dog": "ᲫᲐᲦᲚᲘ=dog",
    "Thème,Mot|Animaux,chien|Animaux,chat|Fruits,pomme": "CHIEN|CHAT|POMME",
    "Bedeutung;Wort|dog;Hund": "HUND=dog",
    "Significado;Palabra|dog;perro": "PERRO=dog",
    "Tähendus;Sõna|dog;koer": "KOER=dog",
    "Merkitys;Sana|dog;koira": "KOIRA=dog",
    "Betydelse;Ord|dog;hund": "HUND=dog",
    "#,Word,Part of speech,Definition|1,run,verb,move fast": "RUN=move fast",
    "Nr.;Deutsch;Englisch|1;der Hund;dog|2;die Katze;cat": "DER HUND=dog|DIE KATZE=cat",
    "汉字,拼音,英文|苹果,píngguǒ,apple|水,shuǐ,water": "苹果=apple|水=water",
    "Teacher,Mrs Smith|Class,5B||Word,Meaning|cat,pet|dog,barks": "CAT=pet|DOG=barks",
    "Spanish Vocabulary - Unit 3||el perro - dog|la casa - house": "EL PERRO=dog|LA CASA=house",
    "Hund,Dog|Katze,Cat|Maus,Mouse": "HUND=Dog|KATZE=Cat|MAUS=Mouse",
    "de - of|en - in|con - with": "DE=of|EN=in|CON=with",
    # A meaning is kept whole.
    "sharp~the # sign in music|flat~see // below": "SHARP=the # sign in music|FLAT=see // below",
    "cell: a unit, of life|wall: rigid; outer": "CELL=a unit, of life|WALL=rigid; outer",
    "bank - a shore|bank - a lender|bank - a shore": "BANK=a shore; a lender",
    "uno - 1|dos - 2": "UNO=1|DOS=2",
    "perro- dog|gato -cat|casa - house|silla=chair": "PERRO=dog|GATO=cat|CASA=house|SILLA=chair",
    "apple~~red|banana~yellow|fig~~~dry": "APPLE=red|BANANA=yellow|FIG=dry",
    "apple—a fruit|pear—another": "APPLE=a fruit|PEAR=another",
    "cat~/kæt/~a pet|run~/rʌn/~go fast": "CAT=a pet|RUN=go fast",
    "1. cat~3. dog|2. hen~4. cow": "CAT|DOG|HEN|COW",
    "1. bank - 1) shore 2) lender|2. cat - pet": "BANK=1) shore 2) lender|CAT=pet",
    "give up|look after|take off|set off": "GIVE UP|LOOK AFTER|TAKE OFF|SET OFF",
    # Exports.
    "perro~dog;gato~cat;casa~house": "PERRO=dog|GATO=cat|CASA=house",
    "perro~dog; hound;gato~cat;": "PERRO=dog; hound|GATO=cat",
    "perro,dog;gato,cat;casa,house": "PERRO=dog|GATO=cat|CASA=house",
    "perro~dog; hound~Mi perro ladra.": "PERRO=dog; hound",
    ANKI + "true|icy~It is {{c1::icy::cold}}.|{{c1::wet}}~not dry": "ICY=It is icy.|WET=not dry",
    ANKI + "false|less~a < b and c > d|tag~<b> &amp;": "LESS=a < b and c > d|TAG=<b> &amp;",
    "<b>perro</b>~dog<br>hound|gato~cat": "PERRO=dog hound|GATO=cat",
    # One character can be a word.
    "물~water|집~house|사과~apple|학교~school": "물=water|집=house|사과=apple|학교=school",
    "책 book|사과 apple|학교 school": "책=book|사과=apple|학교=school",
    "苹果，水，猫": "苹果|水|猫",
}

# Each text, what is read, and the doubt.
UNSURE = [
    ("fig,small|apple,a round, red fruit", "FIG=small|APPLE=a round, red fruit", "rows"),
    ("pear,green|fig,dry,sweet|plum,blue", "PEAR=green|FIG=dry,sweet|PLUM=blue", "rows"),
    ("cat - Katze|Food|egg - Ei", "CAT=Katze|FOOD|EGG=Ei", "rows"),
    ("cat|dog||Fruits|apple|pear", "CAT|DOG|FRUITS|APPLE|PEAR", "rows"),
    ("кот - cat|dog - пёс|дом - house", "КОТ=cat|DOG=пёс|ДОМ=house", "rows"),
    ("no - no|yes, please - sí", "NO=no|YES=sí", "rows"),
    ("Pets,cat|Pets,dog|Food,egg|Food,ham", "CAT|DOG|EGG|HAM", "column"),
    ("苹果~píngguǒ~apple|水~shuǐ~water", "苹果=píngguǒ|水=shuǐ", "column"),
    ("Word,Meaning,Word,Meaning|cat,pet,dog,barks", "CAT=pet", "column"),
    ("perro / dog|gato / cat", "PERRO=dog|GATO=cat", "column"),
    ("deft (adj) skilful|dog [dɒg] a pet", "DEFT=skilful|DOG=a pet", "column"),
    ("it has a tail,cat|it lays an egg,hen", "IT HAS A TAIL=cat|IT LAYS AN EGG=hen", "column"),
    ("back - espalda|arm - brazo", "BACK=espalda|ARM=brazo", "header"),
    ("DNA - Genetic stuff|cell - a unit", "DNA=Genetic stuff|CELL=a unit", "header"),
    ("ANIMALS|Cat|Dog|Cow", "ANIMALS|CAT|DOG|COW", "header"),
    ("perro dog|gato cat|casa home|sol sun", "PERRO DOG|GATO CAT|CASA HOME|SOL SUN", "meanings"),
    ("perro|dog||gato|cat||sol|sun", "PERRO|DOG|GATO|CAT|SOL|SUN", "meanings"),
    (
        "Pets: cat, dog, rat|Food: egg, ham, jam",
        "PETS=cat, dog, rat|FOOD=egg, ham, jam",
        "meanings",
    ),
]


def read(text):
    reading = read_words(text.replace("|", "\n").replace("~", "\t"))
    pairs = ("=".join(filter(None, (word, reading.clues.get(word)))) for word in reading.words)
    return "|".join(pairs), [code for code in reading.notes if code.startswith("maybe_")]


@pytest.mark.parametrize(("text", "expected"), CLEAN.items())
def test_a_clean_list_is_read_right_and_without_a_doubt(text, expected):
    assert read(text) == (expected, [])


@pytest.mark.parametrize(("text", "expected", "doubt"), UNSURE)
def test_a_doubt_is_said(text, expected, doubt):
    assert read(text) == (expected, [f"maybe_{doubt}"])
