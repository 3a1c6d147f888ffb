export default {
  "lesson.teacher": "Opettaja",
  "lesson.wordle": "Jokaisella on kuusi arvausta. Sanat, joissa on väli tai viiva, jäävät pois.",
  "lesson.hangman": "Luokka äänestää jokaisesta kirjaimesta, ja huti puhkaisee ilmapallon.",
  "lesson.sprint":
    "Jokainen oppilas käy listan läpi omaan tahtiinsa kelloa vastaan. Myös ilmaukset ja artikkelit ovat mukana.",
  "lesson.read": "Lue lista",
  "lesson.open": "Näytä QR-koodi",
  "lesson.about":
    "Oppilaat skannaavat koodin ja antavat nimensä. Sinä johdat etkä pelaa. Chat on pois päältä, ja ruudulla nimetään vain kärki.",
  "lesson.title": "Luokan nimi",
  "lesson.classes": "Luokkasi",
  "lesson.desk": "Listat ja edistyminen",
  "lesson.practise": "Harjoittele itse",
  "lesson.class": "Luokan sivu",
  "lesson.way_back": "Tallenna paluulinkki",
};
