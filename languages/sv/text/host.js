export default {
  "host.presenter": "Spelledarens panel",
  "host.present.hint": "Om du står över får du en skärm som går att visa för alla.",
  "host.answer.show": "Visa svaret",
  "host.answer.hide": "Dölj svaret",
  "host.pause": "Pausa",
  "host.end_round": "Avsluta rundan",
  "host.end_countdown": "Avbryt starten",
  "host.end_match": "Avsluta matchen",
  "host.end_match.sure": "Matchen slutar nu, med poängen hittills.",
  "host.clear": "Rensa frånkopplade platser",
  "host.clear.sure": [
    "{count} frånkopplad spelare förlorar sin plats och sina poäng, men kan gå med igen.",
    "{count} frånkopplade spelare förlorar sina platser och poäng, men kan gå med igen.",
  ],

  "host.player": "Spelare",
  "host.player.gone": "Spelaren har lämnat rummet.",
  "host.rename": "Byt namn",
  "host.rename.name": "Nytt namn",
  "host.pass": "Gör {name} till värd",
  "host.pass.title": "Lämna över rollen",
  "host.pass.sure": "{name} får värdens alla reglage och rapporten, och du förlorar dem.",
  "host.unmute": "Låt {name} chatta igen",
  "host.mute": "Tysta {name}",
  "host.kick": "Ta bort {name}",
  "host.kick.title": "Ta bort spelaren",
  "host.kick.sure":
    "{name} förlorar sin plats och sina poäng och kan inte gå med igen från samma webbläsare.",
  "host.kick.lock": "Lås även rummet",
  "host.kick.lock.hint": "Ingen ny får en plats, från någon webbläsare",

  "host.device": "Använd en annan enhet",
  "host.device.about":
    "Skanna en kod eller öppna en länk på den andra enheten. Båda delar sedan din plats.",
  "host.device.other": "Länk till platsen",
  "host.device.other.about":
    "Med länken får {name} tillbaka sin plats och sina poäng på vilken enhet som helst.",
  "host.device.warning":
    "Den som skannar koden kan agera som {name}. Visa den inte på en projektor eller i en sändning.",
  "host.device.show": "Visa länken",
  "host.device.qr": "QR-kod för länken till platsen",
  "host.device.most":
    "En plats kan finnas på högst {most} enheter. Varje länk som visas räknas som en.",
  "host.device.cancel": "Koppla bort de andra enheterna",
  "host.device.cancel.sure":
    "Bara den här enheten behåller din plats. De andra enheterna och länkarna slutar fungera.",
  "host.device.cancelled": "Nu har bara den här enheten din plats.",

  "host.report": "Rapport",
  "host.report.warning":
    "Rapporten visar vem som missade varje ord. Visa den inte på en projektor eller i en sändning.",
  "host.report.show": "Visa rapporten",
  "host.report.empty": "Det finns inga avslutade rundor att rapportera.",
  "host.report.table": "Spelare per ord, de svåraste orden först",
  "host.report.total": "Totalt",
  "host.report.solved": "Löst",
  "host.report.missed": "Inte löst",
  "host.report.absent": "spelade inte",
  "host.report.solved_of": "{solved}/{tried} lösta",
  "host.report.guesses": ["{count} gissning", "{count} gissningar"],
  "host.report.points": "{count} poäng",
  "host.report.download": "Ladda ner CSV",
  "host.report.again": "Spela de mest missade orden igen",
  "host.report.again.hint":
    "Rummets lista blir {words}. Listan du skrev in finns kvar i den webbläsaren, under ”Spel och regler”.",
  "settings.more": "Fler inställningar",
  "settings.auto_start": "Nästa runda börjar",
  "settings.auto_start.never": "När värden säger till",
  "settings.auto_start.after": "Av sig själv: {time}",
  "settings.scoring": "Poäng",
  "settings.scoring.points": "Spelets egna",
  "settings.scoring.places": "Efter placering",
};
