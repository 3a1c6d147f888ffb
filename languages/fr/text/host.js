export default {
  "host.presenter": "Panneau d’animation",
  "host.present.hint": "Si vous ne jouez pas, votre écran peut être projeté sans risque.",
  "host.answer.show": "Afficher la solution",
  "host.answer.hide": "Masquer la solution",
  "host.pause": "Pause",
  "host.end_round": "Terminer la manche",
  "host.end_countdown": "Annuler le départ",
  "host.between_rounds": "Le jeu et ses règles se changent entre les manches.",
  "host.match_over":
    "Cette partie est terminée. Quel que soit le choix, la prochaine manche repart de zéro.",
  "host.end_match": "Terminer la partie",
  "host.end_match.sure": "La partie se termine maintenant, avec les points déjà gagnés.",
  "host.leave": "Quitter pour de bon",
  "host.clear": "Libérer les places hors ligne",
  "host.clear.sure": [
    "{count} joueur hors ligne perd sa place et son score. Il pourra revenir.",
    "{count} joueurs hors ligne perdent leur place et leur score. Ils pourront revenir.",
  ],

  "host.player": "Joueur",
  "host.player.gone": "Ce joueur a quitté le salon.",
  "host.rename": "Renommer",
  "host.rename.name": "Nouveau nom",
  "host.pass": "Nommer {name} hôte",
  "host.pass.title": "Céder le rôle",
  "host.pass.sure":
    "{name} reçoit toutes les commandes de l’hôte et le rapport, et vous les perdez.",
  "host.unmute": "Rendre la parole à {name}",
  "host.mute": "Mettre {name} en sourdine",
  "host.kick": "Exclure {name}",
  "host.kick.title": "Exclure le joueur",
  "host.kick.sure":
    "{name} perd sa place et son score. Son navigateur ne pourra pas revenir, sauf si c’est celui que vous avez utilisé pour entrer.",
  "host.kick.lock": "Verrouiller aussi le salon",
  "host.kick.lock.hint": "Personne d’autre n’entre, quel que soit le navigateur",

  "host.device": "Utiliser un autre appareil",
  "host.device.about":
    "Scannez un code ou ouvrez un lien sur l’autre appareil. Les deux partageront votre place.",
  "host.device.other": "Lien vers cette place",
  "host.device.other.about":
    "Avec ce lien, {name} retrouve sa place et son score. Il ne s’ouvre qu’une fois, alors ne l’essayez pas vous-même. Un nouveau lien le remplace.",
  "host.device.other.limits":
    "Tant que la place a des coups que vous ne devez pas voir, le lien attend la fin de la manche. L’ouvrir retire le Dude de la place. Si {name} joue ensuite sur l’ancien appareil, le nouveau perd la place.",
  "host.device.other.opened": "Le lien vers la place de {name} a été ouvert. Il ne s’ouvrira plus.",
  "host.device.warning":
    "Quiconque scanne le code peut agir en tant que {name}. Ne l’affichez ni sur un projecteur ni en direct.",
  "host.device.show": "Afficher le lien",
  "host.device.qr": "Code QR du lien vers la place",
  "host.device.most":
    "Une place peut être sur {most} appareils au plus. Chaque lien affiché compte pour un.",
  "host.device.cancel": "Révoquer les autres appareils",
  "host.device.cancel.sure":
    "Seul cet appareil garde votre place. Les autres appareils et liens cessent de fonctionner.",
  "host.device.cancelled": "Seul cet appareil a désormais votre place.",

  "host.report": "Rapport",
  "host.report.warning":
    "Le rapport indique qui a manqué chaque mot. Ne l’affichez ni sur un projecteur ni en direct.",
  "host.report.show": "Afficher le rapport",
  "host.report.empty": "Aucune manche n’est encore terminée.",
  "host.report.table": "Joueurs par mots, les plus difficiles d’abord",
  "host.report.days": "Joueurs par jours, dans l’ordre",
  "host.report.part": "Partie du rapport",
  "host.report.previous": "Partie précédente",
  "host.report.next": "Partie suivante",
  "host.report.ending.time": "temps écoulé",
  "host.report.ending.host": "arrêtée par l’hôte",
  "host.report.ending.abandoned": "abandonnée",
  "host.report.total": "Total",
  "host.report.solved": "Trouvé",
  "host.report.missed": "Non trouvé",
  "host.report.absent": "n’a pas joué",
  "host.report.solved_of": "{solved}/{tried} trouvés",
  "host.report.guesses": ["{count} essai", "{count} essais"],
  "host.report.points": ["{count} point", "{count} points"],
  "host.report.download": "Télécharger le CSV",
  "host.report.again": "Rejouer les mots les plus manqués",
  "host.report.again.hint":
    "La liste du salon devient {words}. Celle que vous avez saisie reste dans ce navigateur, sous « Jeu et règles ».",
  "settings.more": "Plus de réglages",
  "settings.auto_start": "La manche suivante démarre",
  "settings.auto_start.never": "Au signal de l’hôte",
  "settings.auto_start.after": "Toute seule : {time}",
  "settings.scoring": "Points",
  "settings.scoring.points": "Ceux de chaque jeu",
  "settings.scoring.places": "Selon le rang",
};
