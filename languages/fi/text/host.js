export default {
  "host.presenter": "Esittäjän paneeli",
  "host.present.hint": "Kun jäät sivuun, saat näkymän, jonka voi heijastaa kaikille.",
  "host.answer.show": "Näytä vastaus",
  "host.answer.hide": "Piilota vastaus",
  "host.pause": "Tauko",
  "host.end_round": "Lopeta kierros",
  "host.end_countdown": "Peru aloitus",
  "host.between_rounds": "Peliä ja sääntöjä voi vaihtaa kierrosten välissä.",
  "host.match_over":
    "Tämä ottelu on päättynyt. Seuraava kierros alkaa nollasta, valitsitpa tästä mitä tahansa.",
  "host.end_match": "Lopeta ottelu",
  "host.end_match.sure": "Ottelu päättyy nyt tähän asti kertyneillä pisteillä.",
  "host.leave": "Poistu pysyvästi",
  "host.clear": "Poista yhteydettömät pelaajat",
  "host.clear.sure": [
    "1 yhteydetön pelaaja menettää paikkansa ja pisteensä. Hän voi liittyä uudelleen.",
    "{count} yhteydetöntä pelaajaa menettää paikkansa ja pisteensä. He voivat liittyä uudelleen.",
  ],

  "host.player": "Pelaaja",
  "host.player.gone": "Tämä pelaaja on poistunut huoneesta.",
  "host.rename": "Vaihda nimi",
  "host.rename.name": "Uusi nimi",
  "host.pass": "Tee vetäjäksi: {name}",
  "host.pass.title": "Luovuta vetovastuu",
  "host.pass.sure": "{name} saa kaikki vetäjän toiminnot ja raportin, ja sinä menetät ne.",
  "host.unmute": "Poista mykistys: {name}",
  "host.mute": "Mykistä {name}",
  "host.kick": "Poista {name}",
  "host.kick.title": "Poista pelaaja",
  "host.kick.sure":
    "{name} menettää paikkansa ja pisteensä. Hänen selaimellaan ei pääse takaisin, ellei se ole sama, jolla itse liityit.",
  "host.kick.lock": "Lukitse myös huone",
  "host.kick.lock.hint": "Uusia pelaajia ei pääse mukaan millään selaimella",

  "host.device": "Käytä toista laitetta",
  "host.device.about":
    "Skannaa koodi tai avaa linkki toisella laitteella. Paikkasi on sitten molemmilla laitteilla.",
  "host.device.other": "Linkki tälle paikalle",
  "host.device.other.about":
    "Tällä linkillä {name} pääsee takaisin paikalleen ja pisteisiinsä. Se aukeaa vain kerran, joten älä kokeile sitä itse. Uusi linkki korvaa sen.",
  "host.device.other.limits":
    "Jos paikalla on siirtoja, joita et saa nähdä, linkki odottaa kierroksen loppuun. Avaaminen poistaa paikan sankarin. Jos {name} pelaa sen jälkeen vanhalla laitteella, uusi laite menettää paikan.",
  "host.device.other.opened":
    "Linkki pelaajan {name} paikalle on avattu. Se ei aukea toista kertaa.",
  "host.device.warning":
    "Kuka tahansa koodin skannaava voi toimia nimellä {name}. Älä näytä sitä videotykillä tai striimissä.",
  "host.device.show": "Näytä linkki",
  "host.device.qr": "Paikan linkin QR-koodi",
  "host.device.most":
    "Paikka voi olla enintään {most} laitteella. Jokainen näytetty linkki lasketaan yhdeksi.",
  "host.device.cancel": "Poista muut laitteet",
  "host.device.cancel.sure":
    "Paikkasi jää vain tälle laitteelle. Muut laitteet ja linkit lakkaavat toimimasta.",
  "host.device.cancelled": "Paikkasi on nyt vain tällä laitteella.",

  "host.report": "Raportti",
  "host.report.warning":
    "Raportti kertoo, kuka ei ratkaissut mitäkin sanaa. Älä näytä sitä videotykillä tai striimissä.",
  "host.report.show": "Näytä raportti",
  "host.report.empty": "Raportoitavia kierroksia ei ole.",
  "host.report.table": "Pelaajat ja sanat, vaikeimmat sanat ensin",
  "host.report.days": "Pelaajat ja päivät aikajärjestyksessä",
  "host.report.part": "Raportin osa",
  "host.report.previous": "Edellinen osa",
  "host.report.next": "Seuraava osa",
  "host.report.ending.time": "aika loppui",
  "host.report.ending.host": "vetäjä lopetti",
  "host.report.ending.abandoned": "jäi kesken",
  "host.report.total": "Yhteensä",
  "host.report.solved": "Ratkaistu",
  "host.report.missed": "Ei ratkaistu",
  "host.report.absent": "ei pelannut",
  "host.report.solved_of": "{solved}/{tried} ratkaistu",
  "host.report.guesses": ["1 arvaus", "{count} arvausta"],
  "host.report.points": ["1 piste", "{count} pistettä"],
  "host.report.download": "Lataa CSV",
  "host.report.again": "Pelaa vaikeimmat sanat uudelleen",
  "host.report.again.hint":
    "Huoneen sanalistaksi tulee {words}. Antamasi lista säilyy samassa selaimessa kohdassa ”Peli ja säännöt”.",
  "settings.more": "Lisää asetuksia",
  "settings.auto_start": "Seuraava kierros alkaa",
  "settings.auto_start.never": "Vetäjän käskystä",
  "settings.auto_start.after": "Itsestään: {time}",
  "settings.scoring": "Pisteet",
  "settings.scoring.points": "Kunkin pelin omat",
  "settings.scoring.places": "Sijoituksen mukaan",
};
