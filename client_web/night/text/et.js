/** @type {Record<keyof typeof import("./en.js").default, string | string[]>} */
export default {
  "night.rounds": ["Ees on 1 voor", "Ees on {count} vooru"],
  "night.scoring": "Koht on igas mängus sama palju väärt ja viimane voor annab topeltpunktid.",
  "night.next": "Järgmisena: {title}",
  "night.double": "Topeltpunktid",
  "night.too_few":
    "{title} vajab {fewest} mängijat. See jääb vahele, kui ei liitu mängija või robot.",
  "night.too_many": "{title}: kohti on kuni {most}, seega jääb see vahele.",
  "night.choose": "Vali nüüd oma telefonis!",
  "night.finale": "Ja võitja on…",
  "night.place.3": "Kolmas: {names}.",
  "night.place.2": "Teine: {names}.",
  "night.points": ["1 punkt", "{count} punkti"],
  "night.skip": "Jäta vahele",
  "night.awards": "Auhinnad",
  "award.mention": "Äramärkimine",
  "award.round_wins": "Enim vooruvõite",
  "award.round_wins.detail": ["Võitis 1 vooru", "Võitis {count} vooru"],
  "award.comeback": "Parim tõus",
  "award.comeback.detail": ["Tõusis 1 koha", "Tõusis {count} kohta"],
};
