export default {
  "lesson.teacher": "Õpetaja",
  "lesson.wordle": "Igal õpilasel on kuus katset. Tühiku või sidekriipsuga sõnad jäävad välja.",
  "lesson.hangman": "Klass hääletab iga tähe üle ja viga teeb ühe õhupalli katki.",
  "lesson.sprint":
    "Iga õpilane läbib nimekirja omas tempos, aja peale. Mängus on ka fraasid ja artiklid.",
  "lesson.read": "Loe loend",
  "lesson.open": "Näita QR-koodi",
  "lesson.about":
    "Õpilased skannivad koodi ja sisestavad nime. Sina juhid ega mängi. Vestlus on väljas ja ekraanil on ainult liidrite nimed.",
  "lesson.title": "Klassi nimi",
  "lesson.classes": "Sinu klassid",
  "lesson.desk": "Loendid ja edenemine",
  "lesson.practise": "Harjuta omaette",
  "lesson.class": "Klassi leht",
  "lesson.way_back": "Salvesta tagasitee",
};
